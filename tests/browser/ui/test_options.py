import pytest

from tests.browser.ui import pages
from tests.browser.ui.reading import eventually, file_under, says, sentences, shown, stored, summarized

# As format 1 was first written. Every later release must open this whole.
FORMAT_1 = {
    "preferences": {
        "length": {"sentences": 4},
        "style": "informative",
        "method": "lead",
        "clustering": "bisecting",
        "follow": False,
    },
    "categories": {
        "format": 1,
        "list": [
            {"name": "Sea", "examples": [{"title": "Tides", "url": "http://sea.test/", "text": "The tide rises."}]},
            {"name": "Sky", "examples": [{"title": "Stars", "url": "http://sky.test/", "text": "The stars shine."}]},
        ],
    },
}


@pytest.fixture
def options(browser):
    options = browser.open_options()
    options.texts("#example .sentence")
    return options


def _values(view, selector):
    return view.run("selector => [...document.querySelectorAll(selector)].map((field) => field.value)", selector)


def _enter(view, selector, text):
    view.type(selector, text)
    view.press("Enter")


def test_the_length_has_a_live_example_and_holds_for_pages(browser, options):
    options.choose("#length", "headline")
    sentences(options, 1)
    options.choose("#length", "percent")
    _enter(options, "#amount", "100")
    sentences(options, 10)
    options.choose("#length", "words")
    eventually(lambda: _values(options, "#amount"), ["100"])
    options.choose("#length", "sentences")
    eventually(lambda: _values(options, "#amount"), ["5"])
    _enter(options, "#amount", "4")
    sentences(options, 4)
    browser.show(pages.article())
    popup = summarized(browser)
    sentences(popup, 4)
    assert popup.count("#length-custom:checked")


def test_the_style_and_the_method_go_with_each_summary(browser, relay, options):
    options.choose("#style", "informative")
    options.click("#advanced summary")
    options.choose("#method", "lead")
    eventually(lambda: stored(browser, "preferences").get("method"), "lead")
    browser.show(pages.article())
    assert " ".join(shown(summarized(browser))) == pages.TIDES[""][0]
    assert relay.requests[-1]["style"] == "informative"


def test_the_port_is_checked_and_an_impossible_one_is_not_saved(lone_browser, backend):
    options = lone_browser.open_options()
    options.texts("#connection [data-code=not-running]")
    _enter(options, "#port", str(backend.port))
    says(options, "#connection", "Connected to Skimlight")
    _enter(options, "#port", "70000")
    says(options, "#connection", "from 1 to 65535")
    options.choose("#length", "headline")
    sentences(options, 1)
    assert stored(lone_browser, "preferences")["port"] == backend.port


def test_stepping_through_ports_starts_nothing_until_one_is_confirmed(browser, backend, options):
    options.run("() => { window.asked = []; chrome.runtime.sendNativeMessage = async (_, m) => void asked.push(m); }")
    options.type("#port", str(browser.dead_port - 3))
    options.press("ArrowUp", "ArrowUp", "ArrowUp")
    options.texts("#connection [data-code=unsaved]")
    assert (options.run("asked"), stored(browser, "preferences")["port"]) == ([], backend.port)
    options.press("Enter")
    options.texts("#connection [data-code=not-running]")
    assert {message["port"] for message in options.run("asked")} == {browser.dead_port}


def test_a_length_is_saved_as_it_is_typed(browser, options):
    options.choose("#length", "words")
    options.type("#amount", "250")
    eventually(lambda: stored(browser, "preferences")["length"], {"words": 250})


def test_the_check_sees_what_now_holds_the_port(relay, options):
    relay.health = {"service": "another"}
    options.click("#check")
    options.texts("#connection [data-code=port-in-use]")


def test_access_to_sites_can_be_given_and_withdrawn(options):
    options.click("#site-access")
    says(options, "#site-access", "Withdraw")
    options.click("#site-access")
    says(options, "#site-access", "Allow")
    options.choose("#length", "headline")
    sentences(options, 1)


def test_what_format_1_stored_opens_whole_and_outlasts_a_change(browser):
    browser.set_preferences(**FORMAT_1["preferences"], fromLaterRelease=True)
    browser.extension.run("categories => chrome.storage.local.set({categories})", FORMAT_1["categories"])
    before = stored(browser, "preferences")
    options = browser.open_options()
    sentences(options, 4)
    fields = "#length, #amount, #style, .categories input, #method, #clustering"
    assert _values(options, fields) == ["sentences", "4", "informative", "Sea", "Sky", "lead", "bisecting"]
    options.choose("#style", "indicative")
    eventually(lambda: stored(browser, "preferences"), before | {"style": "indicative", "format": 1})
    assert stored(browser, "categories") == FORMAT_1["categories"]


def test_stored_names_that_differ_by_case_are_one_and_one_example_can_be_removed(browser):
    sea, sky = FORMAT_1["categories"]["list"]
    categories = {"format": 1, "list": [sea, sky | {"name": "sea"}]}
    browser.extension.run("categories => chrome.storage.local.set({categories})", categories)
    options = browser.open_options()
    assert options.texts(".categories .example a") == ["Tides", "Stars"]
    assert _values(options, ".categories input") == ["Sea"]
    options.click(".categories summary")
    options.click(".categories .example button")
    eventually(lambda: stored(browser, "categories")["list"], [sky | {"name": "Sea"}])


def test_categories_are_listed_renamed_joined_and_deleted(browser, popup):
    browser.extension.run("categories => chrome.storage.local.set({categories})", FORMAT_1["categories"])
    file_under(popup, "Tides")
    browser.close_popup()
    options = browser.open_options()
    eventually(lambda: _values(options, ".categories input"), ["Sea", "Sky", "Tides"])
    _enter(options, ".categories input", "Tides")
    eventually(lambda: shown(options, ".categories summary"), ["Examples: 2", "Examples: 1"])
    options.run("() => { window.confirm = () => true; }")
    options.click(".categories .delete")
    eventually(lambda: stored(browser, "categories")["list"], FORMAT_1["categories"]["list"][1:])
