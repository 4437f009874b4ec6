import pytest

from tests.browser.harness import ScriptError

PASSAGE = "The ferry leaves the northern pier at seven, and reaches the outer islands well before the fog comes in."
SELECT = """(find, from, to) => {
  const [first, last] = find.map((path) => path.reduce((at, step) => at[step] ?? at.querySelector(step), document));
  const selection = first.ownerDocument.getSelection();
  first.ownerDocument.defaultView.frameElement?.focus();
  selection.setBaseAndExtent(first.firstChild, from, last.lastChild, to ?? last.lastChild.length);
}"""


def test_a_passage_is_taken_without_what_is_hidden_in_it(show):
    page = show(f"""<p>Before.</p><p id=a>Skip this. {PASSAGE}<sup><a href="#n">[1]</a></sup></p>
        <p hidden>Hidden.</p><div contenteditable>A draft.</div>
        <p id=b>It <b>returns</b>\n at dusk. And not this.</p>""")
    page.tab.run(SELECT, [["#a"], ["#b"]], len("Skip this. "), len("\n at dusk."))
    capture = page.capture()
    assert (capture["scope"], capture["document"]["text"]) == ("selection", f"{PASSAGE}\n\nIt returns at dusk.")
    assert page.capture("page")["scope"] == "page"
    assert page.ask("jumpTo", {"text": PASSAGE})
    assert page.capture()["fingerprint"] == capture["fingerprint"]


@pytest.mark.parametrize(
    ("html", "path"),
    [
        (f"<div><template shadowrootmode=open><p>{PASSAGE}</p><p>No.</p></template></div>", ["div", "shadowRoot", "p"]),
        (f'<p>No.</p><iframe srcdoc="<p>{PASSAGE}</p><p>No.</p>"></iframe>', ["iframe", "contentDocument", "p"]),
    ],
    ids=["shadow", "frame"],
)
def test_a_passage_in_another_tree(show, html, path):
    page = show(html)
    page.tab.run(SELECT, [path, path], 0, None)
    assert page.capture()["document"]["text"] == PASSAGE


def test_a_passage_in_a_frame_of_another_site(show, sites):
    select = "getSelection().selectAllChildren(document.querySelector('p')); parent.postMessage('', '*')"
    sites.add("http://other.test/", f'<body onload="{select}"><p>{PASSAGE}</p><p>No.</p>')
    page = show('<script>onmessage = () => frames[0].focus()</script>No.<iframe src="http://other.test/"></iframe>')
    page.tab.wait("document.activeElement.localName === 'iframe'")
    assert page.capture()["document"]["text"] == PASSAGE


def test_a_stray_word_counts_only_when_the_selection_is_asked_for(show):
    page = show(f"<p>{PASSAGE}</p>")
    with pytest.raises(ScriptError, match="no-selection"):
        page.capture("selection")
    page.tab.run(SELECT, [["p"], ["p"]], 4, 9)
    assert page.capture()["scope"] == "page"
    assert page.capture("selection")["document"]["text"] == "ferry"


def test_text_selected_in_a_field_is_not_taken(show):
    page = show(f"<p>An article.</p><textarea>{PASSAGE}</textarea>")
    page.tab.click("textarea")
    page.tab.run("document.querySelector('textarea').select()")
    assert "ferry" not in str(page.capture())
