"""Each failure has its own message, and the way out of it works."""

import socket

import pytest

from tests.browser.ui import pages
from tests.browser.ui.reading import copied, eventually, says, sentences, summarized


def _problem(view, code):
    return view.text(f".problem[data-code={code}]")


def test_without_a_backend_the_popup_gives_the_command_and_retries(lone_browser, backend):
    lone_browser.show(pages.article())
    popup = lone_browser.press_button()
    assert "not running" in _problem(popup, "not-running")
    port = f"--port {lone_browser.dead_port}"
    assert popup.texts(".copyable code") == [f'make run ARGS="{port}"', f"skimlight serve {port}"]
    assert copied(popup, ".copyable button") == f'make run ARGS="{port}"'
    lone_browser.use_port(backend.port)
    sentences(popup, 3)


@pytest.mark.parametrize(
    ("health", "code", "words"),
    [
        ({"service": "another"}, "port-in-use", "Nothing was sent"),
        ({"version": "0.0.9"}, "backend-outdated", "Upgrade Skimlight"),
        ({"version": "99.0.0"}, "extension-outdated", "Reload or update"),
    ],
    ids=["another program", "older", "newer"],
)
def test_no_text_goes_to_a_port_that_is_not_a_fitting_skimlight(browser, relay, tab, health, code, words):
    relay.health = health
    assert words in _problem(browser.press_button(), code)
    assert relay.requests == []


def test_a_port_that_changes_hands_gets_no_more_text(relay, popup):
    relay.health = {"service": "another"}
    popup.click("#length-long")
    _problem(popup, "port-in-use")
    assert len(relay.requests) == 1


def test_a_protected_page(browser):
    browser.open("chrome://version/" if browser.name == "chromium" else "about:license")
    assert "ordinary web page" in _problem(browser.press_button(), "protected-page")


def test_an_empty_page_can_be_tried_again_once_it_has_text(browser):
    tab = browser.show(pages.page("Loading", "<div></div>"))
    popup = browser.press_button()
    assert "nothing to summarize" in _problem(popup, "no-text")
    tab.run("html => { document.body.innerHTML = html; }", pages.bees())
    popup.click("#retry")
    sentences(popup, 3)


def test_a_page_that_is_only_a_frame_says_so(browser, sites):
    frame = sites.add("http://other.test/", pages.bees())
    browser.show(pages.page("Bees", f'<iframe src="{frame}" width="1000" height="700"></iframe>'))
    assert "Open it in its own tab" in _problem(browser.press_button(), "unread-frame")


@pytest.mark.parametrize("view", ["popup", "options"])
def test_the_welcome_page_that_messages_name_is_a_click_away(browser, backend, view):
    if view == "popup":
        browser.show(pages.page("Drawing", '<canvas width="1200" height="800"></canvas>'))
        popup = browser.press_button()
        assert "welcome page" in _problem(popup, "canvas-page")
        popup.click("#welcome")
    else:
        browser.open_options().click("#welcome")
    eventually(lambda: browser.active_tab().get("url"), f"{backend.url}/")


def test_a_language_that_the_method_lacks_can_be_taken_back(browser, tab):
    browser.set_preferences(method="entities")
    popup = summarized(browser)
    popup.run("document.getElementById('language').dispatchEvent(new Event('pointerover'))")
    popup.choose("#language", "sv")
    _problem(popup, "unsupported-language")
    popup = browser.press_button()
    popup.click("#detect-language")
    sentences(popup, 3)


def test_a_consent_wall_is_named(browser):
    notice = "We and our partners use cookies to store and access information on your device. Manage your consent."
    browser.show(
        pages.page("Before you continue", f"<h1>We value your privacy</h1><p>{notice}</p><button>Accept all</button>")
    )
    assert "Answer it in the page" in _problem(browser.press_button(), "consent-wall")


def test_a_backend_that_stops_under_an_open_popup_is_waited_for(browser, backend, popup):
    browser.use_port(browser.dead_port)
    popup.click("#length-headline")
    _problem(popup, "not-running")
    browser.use_port(backend.port)
    sentences(popup, 1)


def test_a_method_that_the_backend_lacks_leads_to_the_options(browser, tab):
    browser.set_preferences(method="gone")
    popup = browser.press_button()
    assert "Choose another method" in _problem(popup, "unknown-method")
    assert popup.text(".problem button") == "Options"
    browser.set_preferences(method="auto")
    sentences(summarized(browser), 3)


def test_the_popup_says_starting_and_then_carries_on(browser, relay, tab, launcher):
    relay.health = {"version": "0.0.1"}
    popup = browser.press_button()
    says(popup, "header", "Starting…")
    popup.click("#length-very-brief")
    relay.health = {}
    launcher(ok=True)
    sentences(popup, 2)


def test_the_launcher_is_asked_while_a_silent_port_still_has_not_answered(browser, backend, tab, launcher):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        browser.use_port(silent.getsockname()[1])
        popup = browser.press_button()
        says(popup, "header", "Starting…")
        with silent.accept()[0] as probe:
            probe.recv(65_536)
            probe.setblocking(False)
            with pytest.raises(BlockingIOError):
                probe.recv(1)  # the browser has not given up on it
            browser.use_port(backend.port)
            launcher(ok=True)
            sentences(popup, 3)


def test_a_failed_start_gives_the_launchers_error_and_the_command_of_this_install(browser, tab, launcher):
    browser.use_port(browser.dead_port)
    launcher(ok=False, code="start-failed", detail="config.toml is broken.", command="/opt/bin/skimlight")
    popup = browser.press_button()
    assert "config.toml is broken." in _problem(popup, "start-failed")
    assert popup.text(".copyable code") == "/opt/bin/skimlight doctor"
    assert popup.texts(".problem .row button") == ["Try again", "Options"]


def test_a_launcher_that_cannot_run_is_told_from_none(browser, tab, launcher):
    browser.use_port(browser.dead_port)
    launcher(error="Native host has exited.")
    assert "Native host has exited." in _problem(browser.press_button(), "launcher-broken")


@pytest.fixture
def launcher(browser):
    """Stands in for the launcher, which test_launcher.py runs for real. Call it with the launcher's answer."""
    background = browser.background()
    background.run("""() => {
      self.realLauncher = chrome.runtime.sendNativeMessage;
      self.launch = Promise.withResolvers();
      chrome.runtime.sendNativeMessage = async () => {
        const answer = await self.launch.promise;
        if (answer.error) throw new Error(answer.error);
        return answer;
      };
    }""")
    yield lambda **answer: background.run("answer => self.launch.resolve(answer)", answer)
    background.run("() => { chrome.runtime.sendNativeMessage = self.realLauncher; }")
