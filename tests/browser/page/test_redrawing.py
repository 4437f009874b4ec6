"""Marks in a page that changes under them, as a single-page app does."""

import pytest

from tests.browser.page.painted import PAINTED

FISH = "<h1>Fish</h1><main><p>One fish.</p><p>Two fish.</p></main>"
SENTENCES = [{"text": "One fish."}, {"text": "Two fish."}]
REDRAW = "() => { document.body.innerHTML = document.body.innerHTML }"
LEAVINGS = {
    "replaced": "document.querySelector('main').innerHTML = '<p>Bees dance.</p>'",
    "rewritten": "document.querySelectorAll('p').forEach((p) => p.firstChild.data = 'Bees dance.')",
    "hidden": "document.querySelector('main').hidden = true",
}


@pytest.mark.parametrize("key", ["j", "Escape"])
@pytest.mark.parametrize("leaving", LEAVINGS)
def test_the_page_gets_its_keys_back_when_the_marks_have_gone(show, leaving, key):
    page = show(f"{FISH}<script>keys = []; onkeydown = (event) => keys.push(event.key)</script>")
    page.ask("skim", SENTENCES)
    page.tab.run(LEAVINGS[leaving])
    page.tab.press(key, "k", "x")
    assert page.tab.wait("window.keys.includes('x') && window.keys") == [key, "k", "x"]


@pytest.mark.parametrize("leaving", LEAVINGS)
def test_marks_that_have_gone_are_not_reported(show, leaving):
    page = show(FISH)
    page.ask("highlight", SENTENCES)
    page.tab.run(LEAVINGS[leaving])
    assert page.capture()["marking"] == "none"
    assert page.ask("stepSkim", 1) is None


@pytest.mark.parametrize("host", ["article.test", "other.test"])
def test_marks_go_with_their_frame(show, sites, host):
    page = show(f'Here.<iframe width=900 height=600 src="{sites.add(f"http://{host}/fish", FISH)}"></iframe>')
    page.ask("highlight", SENTENCES)
    assert page.capture()["marking"] == "highlight"
    page.tab.run("document.querySelector('iframe').remove()")
    assert page.capture()["marking"] == "none"


def test_marks_are_found_again_in_the_same_text_redrawn(show):
    page = show(FISH)
    page.ask("skim", SENTENCES)
    page.tab.run(REDRAW)
    assert page.capture()["marking"] == "skim"
    assert page.tab.run(PAINTED, "skimlight") == "One fish.Two fish."
    for sentence in ("One fish.", "Two fish."):
        page.tab.run(REDRAW)
        page.tab.press("j")
        page.tab.wait(f"text => ({PAINTED})('skimlight-current') === text", sentence)
        assert page.tab.run(PAINTED, "skimlight") == "One fish.Two fish."


def test_the_paint_outlasts_a_page_that_replaces_its_style_sheets(show):
    page = show(FISH)
    page.ask("highlight", SENTENCES)
    page.tab.run("() => { document.adoptedStyleSheets = [] }")
    for _ in range(2):
        page.ask("highlight", SENTENCES)
        assert page.tab.run("document.adoptedStyleSheets.length") == 1
