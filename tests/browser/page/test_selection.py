import textwrap
from itertools import combinations_with_replacement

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
    assert (capture["scope"], page.prose()) == ("selection", [PASSAGE, "It returns at dusk."])
    assert page.capture("page")["scope"] == "page"
    assert page.ask("jumpTo", {"text": PASSAGE})
    assert page.capture()["fingerprint"] == capture["fingerprint"]


@pytest.mark.parametrize(
    ("html", "path"),
    [
        (f"<div><template shadowrootmode=open><p>{PASSAGE}</p><p>No.</p></template></div>", ["div", "shadowRoot", "p"]),
        (f'<p>No.</p><iframe srcdoc="<p>{PASSAGE}</p><p>No.</p>"></iframe>', ["iframe", "contentDocument", "p"]),
        (f"<div><template shadowrootmode=open><p>No.</p><slot></slot></template><p>{PASSAGE}</p></div>", ["p"]),
    ],
    ids=["shadow", "frame", "slotted"],
)
def test_a_passage_in_another_tree(show, html, path):
    page = show(html)
    page.tab.run(SELECT, [path, path], 0, None)
    assert page.prose() == [PASSAGE]


def test_a_passage_in_a_frame_of_another_site(show, sites):
    select = "getSelection().selectAllChildren(document.querySelector('p')); parent.postMessage('', '*')"
    sites.add("http://other.test/", f'<body onload="{select}"><p>{PASSAGE}</p><p>No.</p>')
    page = show('<script>onmessage = () => frames[0].focus()</script>No.<iframe src="http://other.test/"></iframe>')
    page.tab.wait("document.activeElement.localName === 'iframe'")
    assert page.prose() == [PASSAGE]


def test_a_stray_word_counts_only_when_the_selection_is_asked_for(show):
    page = show(f"<p>{PASSAGE}</p>")
    with pytest.raises(ScriptError, match="no-selection"):
        page.capture("selection")
    page.tab.run(SELECT, [["p"], ["p"]], 4, 9)
    assert page.capture()["scope"] == "page"
    assert page.prose("selection") == ["ferry"]


def test_text_selected_in_a_field_is_not_taken(show):
    page = show(f"<p>An article.</p><textarea>{PASSAGE}</textarea>")
    page.tab.click("textarea")
    page.tab.run("document.querySelector('textarea').select()")
    assert "ferry" not in str(page.capture())


PARAGRAPHS = [
    [
        "The keeper opens the upper gates at six every morning of the week.",
        "Barges from Marlow wait below the weir until the water is level with the Thames.",
        "Nobody may pass after dark without a lamp at the bow.",
    ],
    [
        "Ice closes the canal for several weeks in most winters.",
        "The crews then go home to Reading and mend their ropes until the thaw comes in March.",
    ],
]
WRAPPED = "At the lock\n\n" + "\n\n".join(textwrap.fill(" ".join(each), 70) for each in PARAGRAPHS)


@pytest.mark.parametrize("form", ["br", "pre", "pre-wrap", "file"])
def test_any_run_of_wrapped_sentences_reads_as_it_does_in_the_page(show, show_file, form):
    html = {
        "br": f"<div>{WRAPPED.replace(chr(10), '<br>')}</div>",
        "pre": f"<pre>{WRAPPED}</pre>",
        "pre-wrap": f'<div style="white-space: pre-wrap">{WRAPPED}</div>',
    }
    page = show_file("lock.txt", WRAPPED) if form == "file" else show(html[form])
    sentences = [(number, sentence) for number, each in enumerate(PARAGRAPHS) for sentence in each]
    for first, last in combinations_with_replacement(range(len(sentences)), 2):
        chosen = sentences[first : last + 1]
        page.select(" ".join(chosen[0][1].split()[:2]), chosen[-1][1].split()[-1])
        # A break after a full stop may end a paragraph, but none falls inside a sentence.
        prose = page.prose("selection")
        assert " ".join(prose) == " ".join(sentence for _, sentence in chosen)
        assert all(block.endswith(".") for block in prose), prose
    page.select("At the lock", "March.")
    assert page.prose() == page.prose("page")


def test_a_selection_keeps_its_roles_and_all_of_its_prose(show):
    page = show(f"""<title>Ferries</title><p>Not this.</p><h2>How the ferry keeps to its times</h2><p>{PASSAGE}</p>
        <pre><code>ferry = Ferry(pier=3)\nferry.leave(at=7)</code></pre><figure><figcaption>The ferry at dawn.</figure>
        <table><tr><td>Pier<td>North<tr><td>Time<td>Seven</table><aside><p>It carries 10<sup>3</sup> people.</aside>
        <footer><p>Dogs travel free.</p><p>Nor this.</p></footer>""")
    page.select("How the", "free.")
    assert page.prose() == [PASSAGE, "It carries 10³ people.", "Dogs travel free."]
    assert page.read().title == "Ferries"
    page.select("The ferry at", "dawn.")
    assert page.prose("selection") == ["The ferry at dawn."]


def test_a_selection_in_several_pieces_is_taken_whole(browser_name, show):
    if browser_name != "firefox":
        pytest.skip("Only Firefox selects in pieces.")
    page = show("<p>No. Gulls call. Not this. Terns dive. No.</p><p>Nor this.</p><p>Seals bask.</p><p>No. Fog lifts.")
    page.tab.run("""() => {
      const [a, , b, c] = [...document.querySelectorAll("p")].map((p) => p.firstChild);
      for (const [from, start, to, end] of [[a, 4, a, 15], [a, 26, a, 37], [b, 0, c, 0], [c, 4, c, 14]]) {
        const range = new Range();
        range.setStart(from, start);
        range.setEnd(to, end);
        getSelection().addRange(range);
      }
    }""")
    assert page.prose("selection") == ["Gulls call. Terns dive.", "Seals bask.", "Fog lifts."]
