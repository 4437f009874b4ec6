"""Pages that draw their text, with a mock of Google Docs."""

import pytest

from tests.browser.ui.pages import TIDES_TEXT, page
from tests.read.files.make_word import paragraph, word

DOCUMENT = "https://docs.google.com/document/u/1/d/a1_b-2"
EXPORT = f"{DOCUMENT}/export?format=docx&tab=t.5"
EDITOR = page("Tides - Google Docs", "<div>File</div><div>Edit</div><canvas width=900 height=700></canvas>")


@pytest.fixture
def document(browser, sites):
    sites.add(f"{DOCUMENT}/edit", EDITOR, headers={"Set-Cookie": "member=1; Path=/"})
    return browser.open(f"{DOCUMENT}/edit?usp=sharing&tab=t.5#heading=h.1")


@pytest.mark.usefixtures("document")
def test_a_google_doc_is_read_from_its_export(browser, sites):
    content = word(*map(paragraph, TIDES_TEXT.split("\n\n")))
    file = sites.add("https://files.test/export", content, type="application/octet-stream")
    sites.add(EXPORT, status=307, headers={"Location": file})
    popup = browser.press_button()
    assert popup.attributes(".problem", "data-code") == ["export-permission"]
    popup.click("#allow")
    assert all(sentence in TIDES_TEXT for sentence in popup.texts("a.sentence"))
    assert popup.text("h1") == "Tides"
    assert popup.count("#highlight") == 0
    assert sites.visits_to(EXPORT)[-1].headers["Cookie"] == "member=1"


@pytest.mark.usefixtures("document")
def test_a_refused_export_is_named_as_such(browser, sites):
    sites.add(EXPORT, "Downloads are off.", status=403)
    browser.grant_sites()
    assert browser.press_button().attributes(".problem", "data-code") == ["export-failed"]


def test_any_other_canvas_page_names_the_cause(browser):
    browser.show(EDITOR)
    assert browser.press_button().attributes(".problem", "data-code") == ["canvas-page"]
