"""The popup's controls that act on the live page."""

from tests.browser.harness import until
from tests.browser.ui.reading import SENTENCES, eventually, painted, says, sentences, shown, summarized


def _current(tab):
    return painted(tab, "skimlight-current")


def test_a_sentence_jumps_to_its_place_and_moves_the_focus(tab, popup):
    tab.run("document.querySelectorAll('p').forEach((p) => p.style.marginBottom = '100vh')")
    last = shown(popup)[-1]
    popup.click(SENTENCES, 2)
    eventually(lambda: _current(tab), [last])
    tab.wait("""() => {
      const {top} = [...CSS.highlights.get("skimlight-current")][0].getBoundingClientRect();
      return top > 0 && top < innerHeight;
    }""")
    assert last in tab.run("document.activeElement.textContent")
    assert tab.run("document.activeElement.localName") == "p"


def test_a_sentence_that_has_left_the_page_says_so(tab, popup):
    tab.run("document.body.replaceChildren()")
    popup.click(SENTENCES)
    says(popup, ".toast", "could not be found")


def test_highlights_follow_the_summary_and_outlast_the_popup(browser, tab, popup):
    popup.click("#highlight")
    eventually(lambda: painted(tab), shown(popup))
    popup.click("#length-headline")
    eventually(lambda: painted(tab), sentences(popup, 1))
    popup = summarized(browser)
    popup.click("#highlight[aria-pressed=true]")
    eventually(lambda: painted(tab), [])


def test_skim_marks_the_share_that_the_slider_sets_and_steps_through_it(tab, popup):
    popup.click("#skim")
    few = until(lambda: painted(tab))
    popup.click("#skim-share")
    popup.press("End")
    says(popup, ".share", "Top 50%")
    until(lambda: len(painted(tab)) > 2.5 * len(few))
    popup.click("#skim-next")
    says(popup, ".tray", "1 of")
    popup.press("j")
    says(popup, ".tray", "2 of")
    assert _current(tab) == painted(tab)[1:2]
    popup.click("#skim")
    eventually(lambda: painted(tab), [])


def test_skim_that_was_ended_in_the_page_is_off_in_the_popup(browser, tab, popup):
    popup.click("#skim")
    until(lambda: painted(tab))
    browser.close_popup()
    tab.press("Escape")
    eventually(lambda: painted(tab), [])
    assert summarized(browser).attributes("#skim", "aria-pressed") == ["false"]


def test_the_skim_keys_work_in_the_popup_with_a_persian_layout(tab, popup):
    popup.click("#skim")
    until(lambda: painted(tab))
    popup.texts("#skim-next")
    popup.run("() => { dispatchEvent(new KeyboardEvent('keydown', {key: 'ت', code: 'KeyJ'})); }")
    says(popup, ".tray", "1 of")


def test_skim_that_was_ended_in_the_page_is_off_in_an_open_panel_and_stays_off(browser, tab, popup):
    popup.click("#side-panel")
    panel = browser.view("panel")
    panel.click("#skim")
    until(lambda: painted(tab))
    tab.click("h1")
    tab.press("Escape")
    panel.texts("#skim[aria-pressed=false]")
    panel.click("#length-headline")
    sentences(panel, 1)
    assert painted(tab) == []
