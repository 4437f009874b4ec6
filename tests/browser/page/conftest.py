import pytest


class Page:
    """A tab, and the calls that the background makes to it."""

    def __init__(self, browser, html, url):
        self.browser, self.tab = browser, browser.show(html, url)

    def capture(self, scope="auto"):
        return self.browser.call("page/client.js", "capture", self.browser.active_tab(), scope)

    def html(self):
        return self.capture()["document"]["html"]

    def ask(self, function, *arguments):
        return self.browser.call("page/client.js", function, self.tab.id, *arguments)


@pytest.fixture
def show(lone_browser):
    def shown(html, url="http://article.test/"):
        lone_browser.grant_sites()
        return Page(lone_browser, f"<!doctype html>{html}", url)

    return shown
