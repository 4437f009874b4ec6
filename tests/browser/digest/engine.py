"""A mocked search engine and its result sites, and what the popup shows of them."""

from html import escape

from tests.browser.ui.pages import RESULTS, article, page

LISTED = "https://www.mojeek.com/search?q=mercury"
URLS = list(RESULTS)

_ROWS = """[...document.querySelectorAll("li.result")].sort((a, b) => a.dataset.id - b.dataset.id).map((row) => ({
  status: row.querySelector(".reason")?.dataset.code ?? row.dataset.status,
  title: row.querySelector(".title").textContent,
  url: row.querySelector(".title").href,
  text: row.querySelector(".text").textContent.trim(),
  links: [...row.querySelectorAll(".text a")].map((link) => link.href),
}))"""


def serve_page(sites, url, like=None, **options):
    """One of the pages about mercury, at its own address or at another."""
    title, text = RESULTS[like or url]
    return sites.add(url, article(title, {"": [text]}), **options)


def serve_pages(sites, **options):
    return [serve_page(sites, url, **options) for url in URLS]


def title_of(position):
    return f"{RESULTS[URLS[position % len(URLS)]][0]}, part {position + 1}"


def snippet_of(position):
    """No page holds it, and no two are so alike that their results are folded together."""
    topics = ["orbit", "vapour", "craters", "tuna", "dusk", "spills", "mines", "myths", "lamps", "hats", "gold", "ore"]
    return f"{' '.join(topics[position] + ending for ending in ('', 'land', 'wise', 'ward'))} and mercury."


def search(browser, links, url=LISTED):
    """Opens a results page with these links, and presses the button."""
    rows = "".join(
        f'<li><h2><a href="{escape(link)}">{escape(title_of(n))}</a></h2><p class="s">{snippet_of(n)}</p></li>'
        for n, link in enumerate(links)
    )
    form = '<form role="search" action="/search"><input type="search" name="q" value="mercury"></form>'
    browser.show(page("mercury - Search", f'{form}<ul class="results-standard">{rows}</ul>'), url)
    return browser.press_button()


def rows(popup):
    """Each result on show, in the engine's order. Its status is "unread", "read" or the reason for a failure."""
    return popup.wait(_ROWS)


def statuses(popup):
    return [row["status"] for row in rows(popup)]


def finished(popup):
    """The rows, once all pages are read and the digest is made of them."""
    popup.wait("Boolean(document.querySelector('li.result')) && !document.querySelector('#progress, #read-pages')")
    return rows(popup)


def visited(sites):
    """The results that were asked for."""
    return [visit.url for visit in sites.visits if visit.url in URLS]
