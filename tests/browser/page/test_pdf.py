import json
from base64 import b64decode

import pytest

from tests.browser.harness import until
from tests.browser.ui.pages import TIDES
from tests.read.files.make_pdf import column, pdf

PAGES = [" ".join(paragraphs) for paragraphs in TIDES.values()]
FILE = pdf(*map(column, PAGES), title="Tides")
ADDRESS = "http://article.test/download?id=3"


@pytest.fixture
def member(browser, sites):
    """Signed in, on a site that serves a PDF from an address that does not say so."""
    browser.open(sites.add("http://article.test/", "Hello", headers={"Set-Cookie": "member=1"}))
    sites.add(ADDRESS, FILE, type="application/pdf")


def summarized(browser, tab):
    until(lambda: browser.pdf_page(tab) and "Tides" in browser.active_tab().get("title", "Tides"), "the viewer")
    return browser.press_button()


@pytest.mark.usefixtures("member")
def test_a_pdf_is_summarized_and_a_sentence_turns_to_its_page(browser, sites):
    tab = browser.open(ADDRESS)
    popup = summarized(browser, tab)
    if browser.name == "firefox":
        assert popup.attributes(".problem", "data-code") == ["pdf-permission"]
        popup.click("#allow")
    links = popup.attributes("a.sentence", "href")
    pages = [next(n for n, page in enumerate(PAGES, 1) if text[:40] in page) for text in popup.texts("a.sentence")]
    assert links == [f"{ADDRESS}#page={page}" for page in pages]
    assert pages[-1] > pages[0]
    assert sites.visits_to(ADDRESS)[-1].headers["Cookie"] == "member=1"
    for position in (-1, 0):
        popup.click("a.sentence", position % len(pages))
        until(lambda: browser.pdf_page(tab) == pages[position], "the sentence's page")  # noqa: B023


@pytest.mark.usefixtures("member")
def test_a_private_tab_does_not_borrow_the_ordinary_cookies(browser, sites):
    browser.grant_sites()
    tab = browser.open_private(sites.add("http://article.test/private", "Hello"))
    tab.go(url := sites.add("http://article.test/tides.pdf", FILE, type="application/pdf"))
    sites.visits.clear()
    assert browser.press_button().texts("a.sentence")
    assert sites.visits_to(url)[-1].headers["Cookie"] is None


@pytest.mark.usefixtures("member")
def test_a_link_that_worked_only_once_is_reported(browser, sites):
    browser.grant_sites()
    tab = browser.open(ADDRESS)
    until(lambda: browser.pdf_page(tab), "the viewer")
    sites.add(ADDRESS, "<p>Your link has expired. Please sign in again.</p>")
    assert summarized(browser, tab).attributes(".problem", "data-code") == ["pdf-unreadable"]


@pytest.mark.usefixtures("member")
def test_a_pdf_in_another_extensions_viewer_is_fetched_from_its_own_address(browser, tmp_path):
    if browser.name != "chromium":
        pytest.skip("Acrobat's extension is for Chromium.")
    manifest = {"manifest_version": 3, "name": "Viewer", "version": "1", "background": {"service_worker": "worker.js"}}
    (tmp_path / "manifest.json").write_text(json.dumps(manifest))
    (tmp_path / "worker.js").write_text("onfetch = (event) => event.respondWith(new Response('A viewer'))")
    viewer = browser.devtools.send("Extensions.loadUnpacked", path=str(tmp_path))["id"]
    try:
        address = f"chrome-extension://{viewer}/{ADDRESS}"
        tab = browser.open(address)
        until(lambda: tab.text("body") == "A viewer" or tab.go(address), "the viewer's worker")
        assert browser.press_button().attributes(".problem", "data-code") == ["viewer-permission"]
        # No driver can answer the prompt for that permission, so the test supplies the address that it would show.
        browser.grant_sites()
        capture = browser.call("background/page/client.js", "capture", {**browser.active_tab(), "url": address})
        assert (capture["document"]["url"], b64decode(capture["document"]["data"])) == (ADDRESS, FILE)
    finally:
        browser.devtools.send("Extensions.uninstall", id=viewer)


def test_a_pdf_that_the_user_opened_on_this_computer_is_read_after_a_link_was(browser, sites):
    browser.grant_sites()
    browser.call("background/fetch/fetcher.js", "fetchDocument", sites.add("http://other.test/", "Hello"))
    sites.add("/tides.pdf", FILE, type="application/pdf")
    tab = browser.open(f"http://127.0.0.1:{sites.port}/tides.pdf")
    assert summarized(browser, tab).texts("a.sentence")
