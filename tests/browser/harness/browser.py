"""What a test can do with a browser. All that the extension's own APIs can do is written once, here."""

import os
import shutil
import socket
from abc import ABC, abstractmethod
from contextlib import contextmanager
from pathlib import Path

from tests.browser.harness.view import until

EXTENSION = Path(__file__).resolve().parents[3] / "extension"
ALL_SITES = {"origins": ["http://*/*", "https://*/*"]}
WINDOW_SIZE = (1280, 900)
# Barred in the browsers, as the developer's own backend may be listening there.
DEFAULT_BACKEND_PORT = 8471


def find_program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        raise FileNotFoundError(f"Put {' or '.join(names)} on PATH. `make test` does that.")
    return found


class Browser(ABC):
    name: str
    origin: str
    """Of the extension's pages."""

    def __init__(self, sites, folder):
        self.sites, self.folder = sites, folder

    @contextmanager
    def running(self, home, profile, language, env):
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
        # Bound and never listening, so that no backend can turn up there.
        with socket.socket() as dead, self._started(profile, language, {**inherited, "HOME": str(home), **env}):
            dead.bind(("127.0.0.1", 0))
            self.dead_port = dead.getsockname()[1]
            self.use_port(self.dead_port)
            yield

    def use_port(self, port):
        """Points the extension at a backend."""
        self.set_preferences(port=port)

    def set_preferences(self, **changes):
        script = """async (changes) => {
          const {preferences} = await chrome.storage.local.get("preferences");
          await chrome.storage.local.set({preferences: {format: 1, ...preferences, ...changes}});
        }"""
        self.extension.run(script, changes)

    def call(self, module, function, *arguments):
        """Calls a function of one of the extension's modules, with the extension's rights."""
        script = "async (url, name, args) => (await import(url))[name](...args)"
        return self.extension.run(script, f"{self.origin}/{module}", function, arguments)

    def active_tab(self):
        """As the extension sees it: a chrome.tabs.Tab."""
        return max(self.extension.run("chrome.tabs.query({active: true})"), key=lambda tab: tab["windowId"])

    def open(self, url):
        """Loads the address in a new tab, which becomes the active one. The view has the tab's `id`."""
        tab = self._new_tab()
        tab.id = self.active_tab()["id"]
        tab.go(url)
        return tab

    def show(self, html, url="http://article.test/"):
        """Serves a page and opens it."""
        return self.open(self.sites.add(url, html))

    def open_private(self, url):
        """Loads the address in a private window, where the button is pressed from then on. Open no more tabs."""
        window = self.extension.run("url => chrome.windows.create({url, incognito: true})", url)
        tab = self._enter_window(url)
        tab.id = window["tabs"][0]["id"]
        tab.wait("url => location.href === url && document.readyState === 'complete'", url)
        return tab

    def open_options(self):
        return self.open(f"{self.origin}/ui/options.html")

    def activate(self, tab):
        self.close_popup()
        self.extension.run("id => chrome.tabs.update(id, {active: true})", tab.id)

    def press_button(self):
        """Presses the toolbar button, which grants activeTab, and returns the popup."""
        self.close_popup()
        self._press_button()
        return self.view("popup")

    def use_menu(self, tab, entry, selector):
        """Chooses the "page", "selection" or "link" entry in an element's menu, and returns the popup."""
        self.close_popup()
        self._use_menu(tab, entry, selector)
        return self.view("popup")

    def close_popup(self):
        self.close_view("popup")

    def open_panel(self):
        self._open_panel()
        return self.view("panel")

    def view(self, name):
        """The "popup" or the "panel", once something has opened it."""
        view = until(lambda: self._find_view(name), f"the {name}")
        view.wait("name => location.pathname.includes(name) && document.readyState === 'complete'", name)
        return view

    def reset(self):
        """Back to one blank tab, with no settings, permissions or backend."""
        self.close_view("popup")
        self.close_view("panel")
        self._leave_window()
        script = """async (sites, preferences) => {
          const [first, ...others] = (await chrome.tabs.query({})).map((tab) => tab.id).sort((a, b) => a - b);
          await chrome.tabs.remove(others);
          await chrome.permissions.remove(sites);
          await chrome.storage.local.set({preferences});
          const keys = Object.keys(await chrome.storage.local.get());
          await chrome.storage.local.remove(keys.filter((key) => key !== "preferences"));
        }"""
        self.extension.run(script, ALL_SITES, {"format": 1, "port": self.dead_port})

    def _leave_window(self):  # noqa: B027
        """Goes back to the first window, where a driver works in one at a time."""

    @property
    @abstractmethod
    def extension(self):
        """A view out of sight that has the extension's APIs."""

    @abstractmethod
    def background(self):
        """The view of the background worker, woken if need be."""

    @abstractmethod
    def close_view(self, name):
        """Closes the "popup" or the "panel", if it is open."""

    @abstractmethod
    def stop_worker(self):
        """Stops the background worker, as the browser does when it idles."""

    @abstractmethod
    def grant_sites(self):
        """Gives the optional permission now. Without this, the extension's request for it is accepted unprompted."""

    @abstractmethod
    def pdf_page(self, tab):
        """The number of the page that the tab's PDF viewer shows."""

    @abstractmethod
    def _started(self, profile, language, env): ...

    @abstractmethod
    def _new_tab(self): ...

    @abstractmethod
    def _enter_window(self, url): ...

    @abstractmethod
    def _press_button(self): ...

    @abstractmethod
    def _use_menu(self, tab, entry, selector): ...

    @abstractmethod
    def _open_panel(self): ...

    @abstractmethod
    def _find_view(self, name): ...
