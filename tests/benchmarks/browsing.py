"""Saved pages in a real Chromium."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.backend_process import running_backend
from tests.browser.harness import EXTENSION, launched, serving_sites

# A page keeps its own styles, and loads nothing. Its scripts do not run: away from their site, some reload for ever.
_SELF_CONTAINED = "default-src 'none'; style-src 'unsafe-inline'"


@contextmanager
def chromium(extension=EXTENSION):
    """With the extension pointed at a backend of its own."""
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        running_backend() as backend,
        serving_sites() as sites,
        launched("chromium", sites, Path(home), extension=extension) as browser,
    ):
        browser.use_port(backend.port)
        yield browser


@contextmanager
def opened(browser, page):
    """The page in a tab of its own."""
    url = f"http://saved.test/{page.file.stem}"
    tab = browser.open(browser.sites.add(url, page.html, headers={"Content-Security-Policy": _SELF_CONTAINED}))
    try:
        yield tab
    finally:
        browser.close_popup()
        browser.extension.run("id => chrome.tabs.remove(id)", tab.id)
        browser.sites.clear()
