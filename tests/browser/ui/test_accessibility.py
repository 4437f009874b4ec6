import threading

import pytest

from tests.browser.harness import EXTENSION
from tests.browser.ui import pages
from tests.browser.ui.reading import SENTENCES, eventually, file_under, painted, says, shown, summarized
from tests.fake_model import completion

_AXE = EXTENSION.parent / "node_modules/axe-core/axe.min.js"
_VIOLATIONS = """async () => {
  const {violations, passes} = await window.axe.run(document, {resultTypes: ["violations"], preload: false});
  if (!passes.length) throw new Error("axe checked nothing");
  return violations.flatMap(({id, nodes}) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""
_CUT_OFF = """() => [...document.querySelectorAll("main, .body, main :is(a, button, input, select, p, h1)")]
  .filter((element) => element.checkVisibility())
  .filter((element) => {
    const {left, right} = element.getBoundingClientRect();
    const scrollsSideways = element.matches("main, .body") && element.scrollWidth > element.clientWidth + 1;
    return left < -1 || right > innerWidth + 1 || scrollsSideways;
  })
  .map((element) => element.outerHTML.slice(0, 100))"""


def _audit(view, *, dark=False):
    if not view.run("Boolean(window.axe)"):
        view.run(f"() => {{ {_AXE.read_text(encoding='utf-8')}\n}}")
    view.emulate(dark=dark, reduced_motion=True)
    # Firefox changes colours in its own time, and axe would compare the old text with the new background.
    view.wait("dark => matchMedia('(prefers-color-scheme: dark)').matches === dark", dark)
    assert view.run(_VIOLATIONS) == []


def test_axe_finds_nothing_in_a_summary_and_its_trays(model, popup):
    model.answer(completion("A storm surge can lift the sea more than a metre."))
    popup.click("#length-long")
    popup.click(".phrases button")
    popup.texts("mark")
    _audit(popup)
    popup.click("#rewrite")
    popup.texts(".written")
    _audit(popup, dark=True)
    popup.click("#skim")
    popup.texts("#skim-share")
    popup.click("#file")
    popup.texts("#category")
    _audit(popup)


def test_axe_finds_nothing_in_other_kinds_of_page(browser):
    for number, html in enumerate([pages.recipe(), pages.listing(), pages.thread()]):
        browser.show(html, f"http://article.test/forums/threads/{number}")
        _audit(summarized(browser))
        browser.close_popup()


def test_axe_finds_nothing_in_an_outline_code_an_answer_or_the_models_offer(browser, relay, tab):
    outline = [{"text": f"Gauge {number}", "index": number, "link": "http://article.test/"} for number in range(12)]
    best = {"text": "Call it so:", "index": 0, "link": None, "heading": "Usage", "code": "predict()", "best": True}
    relay.edit = lambda _, reply: reply | {"outline": outline, "sentences": [best]}
    popup = summarized(browser)
    popup.click(".outline summary")
    _audit(popup)
    popup.type("#focus", "how is it called?")
    popup.texts("#model-offer")
    _audit(popup, dark=True)


def test_axe_finds_nothing_while_waiting_or_failed(browser, relay, tab):
    with relay.holding():
        popup = browser.press_button()
        popup.texts(".placeholder")
        _audit(popup)
    browser.use_port(browser.dead_port)
    popup.click("#length-long")
    popup.texts(".problem")
    _audit(popup)


def test_axe_finds_nothing_in_the_panel_or_a_digest(browser, sites):
    last = threading.Event()
    browser.open(pages.serve_results(sites, {"http://health.test/fish": last}))
    panel = browser.open_panel()
    panel.texts("[data-code=idle]")
    _audit(panel)
    panel.click("#start-following")
    panel.click("#read-pages")
    says(panel, "header .meta", "5 of 6")
    _audit(panel, dark=True)
    last.set()
    panel.texts(".digest:not(.unsettled), #regroup")
    _audit(panel)


def test_axe_finds_nothing_in_the_options_or_the_welcome_page(browser, backend, popup):
    file_under(popup, "Sea")
    browser.close_popup()
    options = browser.open_options()
    options.click("#advanced summary")
    options.texts(SENTENCES)
    _audit(options)
    welcome = browser.open(f"{backend.url}/")
    welcome.click("#use-example")
    welcome.texts(SENTENCES)
    _audit(welcome, dark=True)


def test_the_keyboard_alone_changes_the_length_and_jumps_and_the_status_is_announced(browser, relay, tab):
    with relay.holding():
        popup = browser.press_button()
        popup.texts(".placeholder")
        popup.run("""() => {
          const status = document.querySelector("[role=status]");
          window.spoken = [];
          new MutationObserver(() => window.spoken.push(status.textContent)).observe(status, {childList: true});
        }""")
    popup.wait("window.spoken.includes('The summary is ready.')")
    _tab_to(popup, "[name=length]")
    popup.press("ArrowLeft")
    eventually(lambda: popup.count(SENTENCES), 2)
    _tab_to(popup, SENTENCES)
    first = shown(popup)[0]
    popup.press("Enter")
    eventually(lambda: painted(tab, "skimlight-current"), [first])


def _tab_to(view, selector):
    for _ in range(12):
        view.run("() => { window.left = document.activeElement; }")
        view.press("Tab")
        view.wait("document.activeElement !== window.left")
        if view.count(f"{selector}:focus-visible"):
            return
    pytest.fail(f"Tab does not reach {selector}")


@pytest.fixture
def zoom(browser):
    """Sets a view to 200%. Chromium's popup has the default zoom, and Firefox's one of its own."""
    settings = browser.name == "chromium" and browser.open("chrome://settings/appearance")
    if settings:
        settings.run("chrome.settingsPrivate.setDefaultZoom(2)")

    def double(view, element="gBrowser.selectedBrowser"):
        if not settings:
            browser.chrome(f"{element}.fullZoom = 2")
        view.wait("devicePixelRatio === 2")

    yield double
    if settings:
        settings.run("chrome.settingsPrivate.setDefaultZoom(1)")


def test_the_options_and_the_welcome_page_fit_at_200_percent(browser, backend, zoom):
    for url in (f"{browser.origin}/ui/options.html", f"{backend.url}/"):
        page = browser.open(url)
        page.click("#advanced summary, #use-example")
        page.texts(SENTENCES)
        zoom(page)
        assert page.run(_CUT_OFF) == []


@pytest.mark.parametrize("kind", ["article", "results"])
def test_the_popup_fits_at_200_percent(browser, sites, zoom, kind):
    browser.open(pages.serve_results(sites) if kind == "results" else sites.add("http://a.test/", pages.article()))
    popup = summarized(browser)
    popup.texts(".sentences")
    zoom(popup, "document.querySelector('[panelopen] .webextension-popup-browser')")
    eventually(lambda: popup.run(_CUT_OFF), [])
    popup.wait("""() => {
      const last = [...document.querySelectorAll("footer button")].at(-1);
      last.scrollIntoView();
      const {x, y, width, height} = last.getBoundingClientRect();
      return last.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }""")
    assert popup.run("document.querySelector('.body').clientHeight") > 150


def test_in_forced_colours_what_is_chosen_differs_by_more_than_colour(popup):
    popup.click("#highlight")
    popup.texts("#highlight[aria-pressed=true]")
    popup.emulate(forced_colors=True)
    popup.wait("matchMedia('(forced-colors: active)').matches")
    style = "(selector, name) => getComputedStyle(document.querySelector(selector))[name]"
    assert popup.run(style, "#highlight", "borderTopWidth") != popup.run(style, "#skim", "borderTopWidth")
    assert popup.run(style, "label:has(:checked)", "outlineStyle") == "solid"
    assert popup.run(style, "label:not(:has(:checked))", "outlineStyle") == "none"
    assert popup.run(style, "#style", "appearance") == "auto"


def test_with_reduced_motion_nothing_moves(browser, relay, tab):
    with relay.holding():
        popup = browser.press_button()
        popup.emulate(reduced_motion=False)
        popup.wait("document.getAnimations().length > 0")
        popup.emulate(reduced_motion=True)
        popup.wait("document.getAnimations().length === 0")
