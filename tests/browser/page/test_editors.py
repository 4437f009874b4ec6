"""Editable text is read where it is the page's main content, and nowhere else."""

import pytest

from tests.browser.ui.pages import BEES, TIDES

PARAGRAPHS = [paragraph for section in TIDES.values() for paragraph in section]
TEXT = "".join(f"<p>{paragraph}</p>" for paragraph in PARAGRAPHS)
DRAFT = f"<div contenteditable><p>A SECRET reply. {BEES[''][0]}</p></div>"
LEAVES = "".join(f"<div><div contenteditable role=textbox>{paragraph}</div></div>" for paragraph in PARAGRAPHS)


@pytest.mark.parametrize(
    "html",
    [
        f"<h1 contenteditable>Tides</h1>{LEAVES}<form>{DRAFT}</form>",
        f"<div contenteditable><h1 contenteditable>Tides</h1>{LEAVES}</div>{DRAFT}",
        f"""<iframe width=900 height=600 srcdoc="<body contenteditable>{TEXT}"></iframe>
            <p>By saving this page you agree to share your changes with everyone.</p>""",
    ],
    ids=["blocks", "nested-blocks", "wiki-frame"],
)
def test_a_document_in_an_editor_is_read_without_the_draft_beside_it(show, html):
    page = show(f"<nav><a href=/>All pages</a></nav><main>{html}</main>")
    assert "SECRET" not in page.html()
    assert set(PARAGRAPHS) <= set(page.prose())


def test_a_long_reply_to_a_short_text_stays_out(show):
    assert "tide" not in show(f"<p>{BEES[''][0]}</p><div contenteditable>{''.join(PARAGRAPHS[:3])}</div>").html()
