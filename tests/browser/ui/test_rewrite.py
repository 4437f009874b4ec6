from tests.browser.harness import until
from tests.browser.ui.reading import copied, eventually, painted, says, shown, summarized
from tests.fake_model import completion

FAITHFUL = "A storm surge can lift the sea more than a metre above the tide that was predicted."
INVENTED = "The mayor of Rotterdam opened the gauge in 1850."


def test_a_rewrite_is_labelled_and_links_to_its_sources(browser, model, tab, popup):
    extract = shown(popup)
    model.answer(completion(f"{FAITHFUL} {INVENTED}"))
    popup.click("#rewrite")
    (written,) = popup.texts(".written p")
    assert written.startswith(FAITHFUL)
    assert popup.text(".rewrite h2") == "Machine-written"
    assert popup.count(".notice[data-code=sentences-dropped]")
    assert shown(popup) == extract
    popup.click(".written a")
    assert "storm surge" in until(lambda: painted(tab, "skimlight-current"))[0]
    assert f"## Machine-written\n\n- {FAITHFUL}" in copied(popup)
    popup.choose("#rewrite-style", "critical")
    says(popup, ".rewrite h2", "the model's opinion")
    popup.texts(".written")
    assert summarized(browser).count(".written") == 1


def test_the_extract_stays_when_the_model_fails_or_only_invents(model, popup):
    extract = shown(popup)
    model.answer(b"<h1>broken</h1>", 500)
    popup.click("#rewrite")
    says(popup, ".rewrite .notice", "did not answer")
    model.answer(completion(INVENTED))
    popup.click("#rewrite")
    says(popup, ".rewrite .notice", "bears out nothing")
    assert shown(popup) == extract


def test_a_slow_rewrite_can_be_cancelled(model, popup):
    extract = shown(popup)
    model.answer(None)
    popup.click("#rewrite")
    until(model.asked.is_set)
    says(popup, ".rewrite", "is writing")
    assert shown(popup) == extract
    popup.click("#drop-rewrite")
    eventually(lambda: popup.count(".rewrite"), 0)
    until(model.hung_up.is_set, "the backend to hang up on the model")
