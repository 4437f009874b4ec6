import subprocess
from contextlib import closing, contextmanager, suppress

from tests.browser.harness.browser import ALL_SITES, DEFAULT_BACKEND_PORT, WINDOW_SIZE, Browser, find_program
from tests.browser.harness.devtools import DevTools, DevToolsView
from tests.browser.harness.view import PATIENCE_SECONDS, ScriptError, until

_FLAGS = [
    "--headless",
    "--no-sandbox",
    "--no-first-run",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-features=HttpsUpgrades,Translate,OptimizationHints,MediaRouter",
    "--password-store=basic",
    "--use-mock-keychain",
    "--ignore-certificate-errors",
    "--enable-unsafe-extension-debugging",
    "--remote-debugging-port=0",
    "--window-size={},{}".format(*WINDOW_SIZE),
    f"--host-resolver-rules=MAP *:{DEFAULT_BACKEND_PORT} ~NOTFOUND, MAP 127.0.0.1 127.0.0.1, MAP * ~NOTFOUND",
]
_PIN = "extensionId => chrome.developerPrivate.updateExtensionConfiguration({extensionId, pinnedToToolbar: true})"
_APPROVE = """async (extensionId, origins) => {
  for (const origin of origins) await chrome.developerPrivate.addHostPermission(extensionId, origin);
}"""
_CLICKED = """(selector) => ({linkUrl: document.querySelector(selector).href, selectionText: String(getSelection())})"""


class Chromium(Browser):
    name = "chromium"

    @contextmanager
    def _started(self, profile, language, env):
        program = find_program("chromium", "chromium-browser", "google-chrome", "chrome")
        own = [f"--user-data-dir={profile}", f"--lang={language}", f"--proxy-server=127.0.0.1:{self.sites.port}"]
        port_file = profile / "DevToolsActivePort"
        port_file.unlink(missing_ok=True)
        env = {**env, "LANGUAGE": language.replace("-", "_")}
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([program, *_FLAGS, *own, "about:blank"], env=env, **quiet) as process:
            try:
                until(lambda: port_file.exists() and "/" in port_file.read_text(), "Chromium", 4 * PATIENCE_SECONDS)
                self.devtools = DevTools("ws://127.0.0.1:{}{}".format(*port_file.read_text().split()))
                with closing(self.devtools):
                    self._install()
                    yield
            finally:
                process.terminate()

    def _install(self):
        self.id = self.devtools.send("Extensions.loadUnpacked", path=str(self.folder), enableInIncognito=True)["id"]
        self.origin = f"chrome-extension://{self.id}"
        self._ordinary_context = self.devtools.send("Target.getBrowserContexts")["defaultBrowserContextId"]
        self._settings = self._hidden_view("chrome://extensions")
        self._settings.run(_PIN, self.id)
        self._settings.run(_APPROVE, self.id, ALL_SITES["origins"])
        self._extension = self._hidden_view(f"{self.origin}/manifest.json")

    def _hidden_view(self, url):
        hidden = self.devtools.send("Target.createTarget", url="about:blank", hidden=True, background=True)
        view = DevToolsView(self.devtools, hidden["targetId"])
        view.go(url)
        return view

    @property
    def extension(self):
        return self._extension

    def background(self):
        self.extension.send("ServiceWorker.enable")
        self.extension.send("ServiceWorker.startWorker", scopeURL=f"{self.origin}/")
        return DevToolsView(self.devtools, until(lambda: self._target("service_worker"), "the worker"))

    def stop_worker(self):
        self.extension.send("ServiceWorker.enable")
        self.extension.send("ServiceWorker.stopAllWorkers")

    def grant_sites(self):
        self._as_user(f"chrome.permissions.request({ALL_SITES})")

    def pdf_page(self, tab):
        frames = (info for info in self._targets() if info["type"] == "iframe" and info.get("parentId") == tab.target)
        viewer = next((info["targetId"] for info in frames if info["url"].startswith("chrome-extension:")), None)
        return viewer and DevToolsView(self.devtools, viewer).run("document.querySelector('pdf-viewer').pageNo_")

    def reset(self):
        super().reset()
        # Giving up all sites takes the loopback permission along.
        self._settings.run(_APPROVE, self.id, ["http://127.0.0.1/*", *ALL_SITES["origins"]])

    def _as_user(self, expression):
        reply = self.extension.send("Runtime.evaluate", expression=expression, awaitPromise=True, userGesture=True)
        assert "exceptionDetails" not in reply, reply

    def _new_tab(self):
        return DevToolsView(self.devtools, self.devtools.send("Target.createTarget", url="about:blank")["targetId"])

    def _enter_window(self, url):
        found = until(lambda: [info for info in self._targets() if info["url"] == url], "the window's tab")
        return DevToolsView(self.devtools, found[0]["targetId"])

    def _press_button(self):
        self.devtools.send("Extensions.triggerAction", id=self.id, targetId=self.active_target())

    def _use_menu(self, tab, entry, selector):
        # No driver reaches the native menu, so its event is raised instead. Unlike a click, that grants no activeTab.
        click = {"menuItemId": entry, **tab.run(_CLICKED, selector)}
        worker = self.background()
        worker.wait("chrome.contextMenus.onClicked.hasListeners()")
        worker.run("(click, tab) => chrome.contextMenus.onClicked.dispatch(click, tab)", click, self.active_tab())

    def active_target(self):
        tabs = self.devtools.send("Target.getTargets", filter=[{"type": "tab"}])["targetInfos"]
        active = [tab for tab in tabs if tab.get("embedderData", {}).get("tabActive")]
        # With a private window open there are two, and that one is in front.
        return min(active, key=lambda tab: tab["browserContextId"] == self._ordinary_context)["targetId"]

    def _open_panel(self):
        self._as_user(f"chrome.sidePanel.open({{windowId: {self.active_tab()['windowId']}}})")

    def _find_view(self, name):
        target = self._target("page", f"ui/{name}.html")
        return target and DevToolsView(self.devtools, target)

    def close_view(self, name):
        if target := self._target("page", f"ui/{name}.html"):
            self._close(target)

    def _close(self, target):
        with suppress(ScriptError):
            self.devtools.send("Target.closeTarget", targetId=target)
        until(lambda: all(info["targetId"] != target for info in self._targets()), "the view to close")

    def _targets(self):
        return self.devtools.send("Target.getTargets")["targetInfos"]

    def _target(self, kind, path=""):
        own = (info for info in self._targets() if info["url"].startswith(f"{self.origin}/{path}"))
        return next((info["targetId"] for info in own if info["type"] == kind), None)
