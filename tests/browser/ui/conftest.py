import pytest

from tests.browser.ui.pages import article


@pytest.fixture
def tab(browser):
    return browser.show(article())


@pytest.fixture
def popup(browser, tab):
    """Open on the page about tides, with its summary on show."""
    popup = browser.press_button()
    popup.texts("a.sentence")
    return popup
