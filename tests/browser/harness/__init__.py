"""One interface over real browsers that have the extension loaded as it ships."""

from contextlib import contextmanager

from tests.browser.harness.browser import EXTENSION, Browser
from tests.browser.harness.chromium import Chromium
from tests.browser.harness.firefox import Firefox
from tests.browser.harness.sites import Sites, serving_sites
from tests.browser.harness.view import ScriptError, View, until

__all__ = ["BROWSERS", "EXTENSION", "Browser", "ScriptError", "Sites", "View", "launched", "serving_sites", "until"]

BROWSERS = {"chromium": Chromium, "firefox": Firefox}


@contextmanager
def launched(name, sites, home, *, profile=None, extension=EXTENSION, language="en-US", env=None):
    """A headless browser that reaches `sites` and loopback only, and takes `home` for the user's home folder."""
    profile = profile or home / f"{name}-profile"
    profile.mkdir(parents=True, exist_ok=True)
    browser = BROWSERS[name](sites, extension)
    with browser.running(home, profile, language, env or {}):
        yield browser
