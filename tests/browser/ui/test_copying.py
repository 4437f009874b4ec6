from html import escape

from markdown_it import MarkdownIt

from tests.browser.ui import pages
from tests.browser.ui.reading import SENTENCES, copied, says, shown, summarized

MARKUP = [
    "<img src=x onerror=alert(1)> and <b>bold</b>",
    "![picture](http://other.test/x.png) [link](javascript:alert(1)) <http://other.test>",
    "*one* __two__ `three` ~~four~~ \\* &amp; &#65; a|b",
    "# heading",
    "1. item",
    "2) item",
    "- item",
    "+ item",
    "> quote",
    "---",
    "===",
    "[name]: http://other.test",
    "ends with a backslash\\",
]


def _pieces(markdown):
    """Each run of text and each link's address. Any other inline markup fails the test."""
    inline = [
        token for block in MarkdownIt("js-default", {"html": True}).parse(markdown) for token in block.children or ()
    ]
    assert {token.type for token in inline} <= {"text", "link_open", "link_close"}
    return [piece for token in inline if (piece := token.attrGet("href") or token.content.strip())]


def test_copy_gives_markdown_with_the_links(popup):
    pieces = _pieces(copied(popup))
    assert pieces[:2] == ["http://article.test/", pages.TIDES_TITLE]
    assert pieces[2::3] == shown(popup)
    assert pieces[3::3] == popup.attributes(SENTENCES, "href")
    says(popup, "#status", "Copied.")


def test_any_text_and_address_come_back_from_the_markdown_as_they_were(browser):
    options = browser.open_options()
    script = "async summary => (await import(`${location.origin}/ui/markdown.js`)).summaryMarkdown(summary)"
    url = "http://article.test/?a=1&copy;=2"
    for text in MARKUP:
        sentences = [{"text": text, "link": url, "heading": text}, {"text": text, "link": "javascript:alert(1)"}]
        markdown = options.run(script, {"title": text, "url": url, "sentences": sentences, "notices": []})
        assert _pieces(markdown) == [url, text, text, text, url, "↗", text]


def test_markup_in_a_page_stays_text_in_the_popup(browser):
    sentence = f"The old tide table printed {MARKUP[0]} in its margin every single day."
    browser.show(pages.page(MARKUP[0], f"<article><p>{escape(sentence)}</p></article>"))
    popup = summarized(browser)
    assert shown(popup) == [sentence]
    assert popup.text("h1") == MARKUP[0]
    assert not popup.count("img, b")
