"""Each test runs in both browsers; `-k chromium` or `-k firefox` picks one. One browser runs at a time."""

import pytest

from tests.browser.harness import BROWSERS, launched, serving_sites


@pytest.fixture(scope="session")
def _web():
    with serving_sites() as sites:
        yield sites


@pytest.fixture
def sites(_web):
    yield _web
    _web.clear()


@pytest.fixture(scope="session", params=BROWSERS)
def browser_name(request):
    return request.param


@pytest.fixture(scope="session")
def _shared_browser(browser_name, _web, tmp_path_factory):
    with launched(browser_name, _web, tmp_path_factory.mktemp("home")) as browser:
        yield browser


@pytest.fixture
def lone_browser(_shared_browser, sites):
    """A browser whose extension points at a port where nothing listens."""
    yield _shared_browser
    _shared_browser.reset()


@pytest.fixture
def browser(lone_browser, backend):
    """A browser whose extension points at a real backend."""
    lone_browser.use_port(backend.port)
    return lone_browser
