"""Asking the page, and the answer model. The relay plays the model here, and test_answer_model.py runs the real one."""

import pytest

from tests.browser.ui import pages
from tests.browser.ui.reading import SENTENCES, copied, eventually, says, select_text, shown, summarized

QUESTION = "how do modern gauges measure?"
BUILT_IN, OF_MODEL = "Older gauges used a float inside a pipe.", "Modern ones bounce radar off the surface."
ABSENT = {"state": "absent", "download_bytes": 480_000_000, "disk_bytes": 130_000_000}
STATUS, INSTALL = "/v1/answer-model", "/v1/answer-model/install"


def _is_for_model(request):
    return request.get("query") and request.get("answer_model") is not False


def _answering(best, notices=()):
    passages = [{"text": "Tides can be forecast.", "index": 0, "link": None}, {"text": best, "index": 5, "link": None}]
    passages[1]["best"] = True
    return {"sentences": passages, "notices": [{"code": code, "message": ""} for code in notices]}


@pytest.fixture
def with_model(relay):
    def edit(request, reply):
        return reply | _answering(OF_MODEL if _is_for_model(request) else BUILT_IN) if request["query"] else reply

    relay.health, relay.edit = {"answer_model": True}, edit
    return relay


def test_the_best_passage_comes_first_also_in_the_copy(relay, popup):
    assert popup.attributes("#focus", "placeholder") == ["Ask or focus on…"]
    relay.edit = lambda _, reply: reply | _answering(BUILT_IN)
    popup.type("#focus", "float")
    assert popup.texts(".sentences > li:first-child.best") == [BUILT_IN]
    markdown = copied(popup)
    assert markdown.index("Older gauges") < markdown.index("Tides can be")


def test_neighbouring_matches_are_marked_as_one_phrase(relay, popup):
    sentence = {"text": "A storm surge lifts the sea.", "index": 0, "link": None, "marks": [[2, 7], [8, 13], [24, 27]]}
    relay.edit = lambda _, reply: reply | {"sentences": [sentence]}
    popup.type("#focus", "storm surge sea")
    eventually(lambda: shown(popup, "mark"), ["storm surge", "sea"])


def test_doubt_stands_above_the_nearest_passages_and_none_is_set_off(relay, popup):
    relay.edit = lambda _, reply: reply | _answering(BUILT_IN, ["unsure"])
    popup.type("#focus", "price")
    popup.texts("div:has(> [data-code=unsure]) + .sentences")
    assert (shown(popup)[0], popup.count(".best")) == (BUILT_IN, 0)


def test_the_built_in_answer_comes_at_once_and_the_models_after_it(with_model, popup):
    with with_model.holding(_is_for_model):
        popup.type("#focus", QUESTION)
        says(popup, ".best", BUILT_IN)
        popup.texts("#answering")
    says(popup, ".best", OF_MODEL)
    assert not popup.count("#model-offer")
    asked = len(with_model.requests)
    popup.click("#length-long")
    eventually(lambda: [request["length"] for request in with_model.requests[asked:]], ["long"])
    assert _is_for_model(with_model.requests[-1])


def test_the_models_answer_does_not_replace_what_the_user_is_at(with_model, popup):
    with with_model.holding(_is_for_model):
        popup.run("value => Object.assign(document.getElementById('focus'), {value}).form.requestSubmit()", QUESTION)
        popup.click(".best .sentence")
    popup.texts("#show-answer")
    assert shown(popup, ".best") == [BUILT_IN]
    popup.run("document.getElementById('show-answer').click()")
    says(popup, ".best", OF_MODEL)


def test_a_focus_stays_with_the_page_or_the_selection_that_it_was_typed_for(browser, tab, popup):
    focus = "document.getElementById('focus').value"
    popup.type("#focus", "surge")
    says(popup, f"{SENTENCES} mark", "surge")
    browser.close_popup()
    select_text(tab, "h2 + p")
    popup = summarized(browser)
    assert popup.run(focus) == ""
    popup.type("#focus", "radar")
    says(popup, f"{SENTENCES} mark", "radar")
    popup = summarized(browser)
    assert popup.run(focus) == "radar"
    popup.click("#whole-page")
    says(popup, f"{SENTENCES} mark", "surge")
    assert popup.run(focus) == "surge"


def test_the_model_is_offered_after_a_question_until_it_is_declined(browser, relay, popup):
    relay.answers[STATUS] = ABSENT
    popup.type("#focus", "radar")
    says(popup, f"{SENTENCES} mark", "radar")
    assert not popup.count("#model-offer")
    popup.type("#focus", QUESTION)
    says(popup, "#model-offer", "480 MB")
    popup.click("#decline-model")
    eventually(lambda: popup.count("#model-offer"), 0)
    assert INSTALL not in relay.paths
    # Only an install that is under way shows there again.
    relay.answers[STATUS] = ABSENT | {"state": "installing", "progress": 0.5}
    popup = summarized(browser)
    says(popup, "#model-offer", "50%")
    relay.answers[STATUS] = ABSENT
    eventually(lambda: popup.count("#model-offer"), 0)


def test_an_install_outlasts_the_popup_and_the_question_is_then_asked_again(browser, with_model, popup):
    with_model.health, with_model.answers[STATUS] = {"answer_model": False}, ABSENT
    popup.type("#focus", QUESTION)
    popup.texts("#install-model")
    with_model.answers = dict.fromkeys((STATUS, INSTALL), ABSENT | {"state": "installing", "progress": 0.25})
    popup.click("#install-model")
    says(popup, "#model-offer", "25%")
    popup = summarized(browser)
    says(popup, "#model-offer", "25%")
    with_model.health, with_model.answers[STATUS] = {"answer_model": True}, ABSENT | {"state": "installed"}
    eventually(lambda: with_model.requests[-2].get("answer_model"), False)
    eventually(lambda: popup.count("#model-offer, #answering"), 0)


def test_the_options_say_the_size_first_then_the_progress_and_why_an_install_failed(browser, relay):
    relay.answers[STATUS] = ABSENT
    options = browser.open_options()
    says(options, "#answer-model", "480 MB")
    relay.answers = dict.fromkeys((STATUS, INSTALL), ABSENT | {"state": "installing", "progress": 0.4})
    options.click("#install-model")
    options.wait("document.getElementById('model-progress')?.value === 40")
    relay.answers[STATUS] = ABSENT | {"error": {"code": "disk-full", "detail": ""}}
    says(options, "#answer-model", "The disk is full.")
    relay.answers = {INSTALL: ABSENT | {"state": "installed"}, f"{STATUS}/remove": ABSENT}
    options.click("#install-model")
    options.click("#remove-model")
    options.texts("#install-model")
    assert [path for path in relay.paths if STATUS in path] == [INSTALL, INSTALL, f"{STATUS}/remove"]


def test_a_guessed_encoding_is_named(browser, relay):
    notice = {"code": "guessed-encoding", "message": "", "encoding": "cp1252"}
    relay.edit = lambda _, reply: reply | {"notices": [notice]}
    browser.show(pages.bees())
    assert "guessed to be cp1252" in summarized(browser).text(".notice")
