from tests.browser.harness import EXTENSION
from tests.browser.page.painted import PAINTED, wait_for_current
from tests.browser.ui.pages import BEES, TIDES, TIDES_TEXT

EDITOR = """
import {DOMParser} from "prosemirror-model";
import {schema} from "prosemirror-schema-basic";
import {EditorState} from "prosemirror-state";
import {EditorView} from "prosemirror-view";
const doc = DOMParser.fromSchema(schema).parse(document.querySelector("template").content);
const view = new EditorView(document.querySelector("#editor"), {state: EditorState.create({doc})});
window.edited = () => !view.state.doc.eq(doc);
view.focus()"""
TEXT = "".join(f"<p>{paragraph}</p>" for section in TIDES.values() for paragraph in section)


def editor(content):
    style = (EXTENSION.parent / "node_modules/prosemirror-view/style/prosemirror.css").read_text()
    return f"<style>{style}</style><template>{content}</template><div id=editor></div>"


def test_a_document_is_summarized_and_skimmed_without_being_edited(browser, show_app):
    tab = show_app(f"<nav><a href=/>All pages</a></nav>{editor(f'<h1>Tides</h1>{TEXT}')}", EDITOR)
    before = tab.run("document.body.innerHTML.replace(' ProseMirror-focused', '')")
    popup = browser.press_button()
    sentences = popup.texts("a.sentence")
    assert all(sentence in TIDES_TEXT for sentence in sentences)
    popup.click("a.sentence")
    wait_for_current(tab, sentences[0])
    popup.click("#skim")
    tab.wait(PAINTED, "skimlight")
    browser.close_popup()
    tab.press("j", "j", "k", "Escape")
    tab.wait("CSS.highlights.size === 0")
    assert not tab.run("window.edited()")
    assert tab.run("document.body.innerHTML.replace(' ProseMirror-focused', '')") == before


def test_a_draft_below_an_article_stays_out(browser, show_app):
    browser.set_preferences(length={"percent": 100})
    show_app(f"<article><h1>Tides</h1>{TEXT}{editor(''.join(f'<p>{each}</p>' for each in BEES['']))}</article>", EDITOR)
    assert all(sentence in TIDES_TEXT for sentence in browser.press_button().texts("a.sentence"))
