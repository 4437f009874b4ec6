"""The whole way, with nothing but the button's own grant: page, backend, popup, and back into the page."""

from tests.browser.page.painted import IN_VIEW, PAINTED, TALL
from tests.browser.ui.pages import BEES, TIDES, article, page

SCATTERED = f"""<main><article><h1>Life at the lock</h1>
<p>The keeper opens the <b>upper</b> gates<sup><a href="#n1">[1]</a></sup> at six every morning.
  <span hidden>SECRET words hide here. </span>Barges wait below the weir until the water is level.</p>{TALL}
<details><summary>In winter</summary><p>Ice closes the canal for several weeks in most winters.</p></details>{TALL}
<div><template shadowrootmode="open"><p>Herons fish from the beams while the chamber drains.</p></template></div>{TALL}
<div id="late"></div><div contenteditable><p>This SECRET draft is still being written by the reader.</p></div>
<textarea>This SECRET comment has not been sent to anyone.</textarea></article></main>
<script>late.innerHTML = "<p>A small museum tells how the canal was dug by hand.</p>"</script>"""
SENTENCES = [
    "The keeper opens the upper gates at six every morning.",
    "Barges wait below the weir until the water is level.",
    "Ice closes the canal for several weeks in most winters.",
    "Herons fish from the beams while the chamber drains.",
    "A small museum tells how the canal was dug by hand.",
]


def test_each_sentence_of_the_rendered_page_leads_back_to_its_place(browser, sites):
    browser.set_preferences(length={"percent": 100})
    tab = browser.show(page("Life at the lock", SCATTERED))
    popup = browser.press_button()
    assert popup.texts("a.sentence") == SENTENCES
    for position, sentence in enumerate(SENTENCES):
        popup.click("a.sentence", position)
        tab.wait(f"text => ({PAINTED})('skimlight-current').replace('[1]', '') === text", sentence)
        tab.wait(IN_VIEW)
    assert tab.run("document.activeElement.textContent") == SENTENCES[-1]
    assert len(sites.visits_to("http://article.test/")) == 1


def test_the_jump_passes_over_a_pull_quote_of_the_same_words(browser):
    browser.set_preferences(length={"percent": 100})
    sentence = "One month of readings is enough for a rough table."
    tab = browser.show(article().replace("<article>", f"<aside>{sentence}</aside><article>"))
    popup = browser.press_button()
    popup.click("a.sentence", popup.texts("a.sentence").index(sentence))
    assert tab.wait("document.activeElement.localName === 'p' && document.activeElement.textContent").startswith(
        sentence
    )


def test_a_selected_passage_is_summarized_and_named_as_such(browser):
    tab = browser.show(article())
    tab.run("getSelection().selectAllChildren(document.querySelector('p:last-of-type'))")
    popup = browser.press_button()
    assert " ".join(popup.texts("a.sentence")) == TIDES["What the tables leave out"][-1]
    assert popup.attributes(".notice", "data-code") == ["selection"]


def test_a_large_frame_is_reported_until_it_may_be_read(browser, sites):
    sites.add("http://other.test/", article())
    browser.set_preferences(length={"percent": 100})
    browser.show(page("Bees", f'<p>{BEES[""][0]}</p><iframe width=900 height=600 src="http://other.test/"></iframe>'))
    popup = browser.press_button()
    assert popup.attributes(".notice", "data-code") == ["unread-frame"]
    assert "tide" not in "".join(popup.texts("a.sentence"))
    browser.close_popup()
    browser.grant_sites()
    popup = browser.press_button()
    assert "tide" in "".join(popup.texts("a.sentence"))
    assert popup.count(".notice") == 0


def test_skim_marks_outlast_the_popup_and_answer_to_keys(browser):
    tab = browser.show(article())
    popup = browser.press_button()
    popup.click("#skim")
    marked = tab.wait(PAINTED, "skimlight")
    browser.close_popup()
    tab.click("h1")
    tab.press("j")
    assert marked.startswith(tab.wait(PAINTED, "skimlight-current"))
    tab.press("Escape")
    tab.wait("CSS.highlights.size === 0")
    assert browser.press_button().attributes("#skim", "aria-pressed") == ["false"]


def test_a_sentence_with_raised_and_lowered_text_is_highlighted_whole(browser):
    browser.set_preferences(length={"percent": 100})
    text = """The lock holds 10<sup>6</sup> litres of H<sub>2</sub>O when it is full.
        Each year its floor sinks by 3 × 10<sup>−4</sup> metres in an area of 90 m<sup>2</sup>.
        The water in it is rich in Na<sup>+</sup> and in Cl<sup>–</sup>.
        The keeper writes five as 101<sub>2</sub> and growth as 2<sup>(n+1)</sup>."""
    tab = browser.show(page("The lock", f"<article><p>{text}</p></article>"))
    popup = browser.press_button()
    assert "10⁶ litres" in popup.text("a.sentence")
    for position, line in enumerate(tab.run("document.querySelector('p').textContent").splitlines()):
        popup.click("a.sentence", position)
        tab.wait(f"text => ({PAINTED})('skimlight-current') === text", line.strip())


def test_skim_is_off_after_it_failed(browser):
    tab = browser.show(article())
    popup = browser.press_button()
    popup.texts("a.sentence")
    browser.use_port(browser.dead_port)
    popup.click("#skim")
    popup.wait("document.querySelector('.toast')?.textContent")
    popup.texts("#skim[aria-pressed=false]")

    tab.run("document.body.replaceChildren()")
    popup.click("#highlight")
    popup.wait("document.querySelector('.toast').textContent.includes('could not be found')")
    popup.texts("#highlight[aria-pressed=false]")


def test_highlight_marks_the_outline_too(browser):
    tab = browser.show(article())
    popup = browser.press_button()
    popup.texts("a.sentence")
    script = """async (origin, tabId, text) => {
      const {stateOf, update} = await import(`${origin}/background/tab-state.js`);
      await update(tabId, {summary: {...(await stateOf(tabId)).summary, outline: [{text}]}});
      await (await import(`${origin}/background/marks.js`)).mark({tabId, marking: "highlight"});
    }"""
    browser.extension.run(script, browser.origin, tab.id, "What the tables leave out")
    assert tab.wait(PAINTED, "skimlight").endswith("What the tables leave out")
