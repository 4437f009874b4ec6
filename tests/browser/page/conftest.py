import msgspec
import pytest

from skimlight.document import PROSE_ROLES, Document
from skimlight.read import read

SELECT = """(first, last) => {
  const nodes = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) nodes.push(walker.currentNode);
  const [from, to] = [first, last].map((text) => nodes.find((node) => node.data.includes(text)));
  getSelection().setBaseAndExtent(from, from.data.indexOf(first), to, to.data.indexOf(last) + last.length);
}"""


class Page:
    """A tab, and the calls that the background makes to it."""

    def __init__(self, browser, tab):
        self.browser, self.tab = browser, tab

    def capture(self, scope="auto"):
        return self.browser.call("background/page/client.js", "capture", self.browser.active_tab(), scope)

    def read(self, scope="auto"):
        """What the backend makes of the capture."""
        return read(msgspec.convert(self.capture(scope)["document"], Document))

    def prose(self, scope="auto"):
        return [block.text for block in self.read(scope).blocks if block.role in PROSE_ROLES]

    def html(self):
        return self.capture()["document"]["html"]

    def select(self, first, last):
        """From the start of one piece of text to the end of another, each within a text node."""
        self.tab.run(SELECT, first, last)

    def ask(self, function, *arguments):
        return self.browser.call("background/page/client.js", function, self.tab.id, *arguments)


@pytest.fixture
def show(lone_browser):
    def shown(html, url="http://article.test/"):
        lone_browser.grant_sites()
        return Page(lone_browser, lone_browser.show(f"<!doctype html>{html}", url))

    return shown


@pytest.fixture
def show_file(lone_browser, sites):
    def shown(name, text, type="text/plain"):
        lone_browser.grant_sites()
        address = sites.add(f"http://article.test/{name}", text, type=f"{type}; charset=utf-8")
        return Page(lone_browser, lone_browser.open(address))

    return shown
