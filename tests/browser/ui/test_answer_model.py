"""The real answer model, from the install button to a highlighted answer."""

from tests.backend_process import running_backend
from tests.browser.harness import until
from tests.browser.ui import pages
from tests.browser.ui.reading import eventually, painted, says, summarized

INSTALL_SECONDS = 300
# No word of the question is on the page, so only the model can find the answer.
QUESTION = "What are the water levels measured with?"
ANSWER = "大多数港口用固定在码头上的验潮仪测量水位。"


def test_the_model_is_installed_by_its_button_and_answers_in_another_language(lone_browser, model_hub, tmp_path):
    with running_backend(env={**model_hub.env, "SKIMLIGHT_HOME": str(tmp_path)}) as backend:
        lone_browser.use_port(backend.port)
        options = lone_browser.open_options()
        says(options, "#answer-model", "MB download")
        assert model_hub.downloads == []
        model_hub.flowing.clear()
        options.click("#install-model")
        options.wait("document.getElementById('model-progress')?.value > 0")
        lone_browser.show(pages.bees(), "http://bees.test/")
        lone_browser.extension.run("id => chrome.tabs.remove(id)", options.id)
        model_hub.flowing.set()
        until(lambda: backend.request("GET", "/v1/health")[1]["answer_model"], "the install", INSTALL_SECONDS)

        tab = lone_browser.show(pages.article("潮汐预报", pages.CHINESE, language="zh"))
        popup = summarized(lone_browser)
        popup.type("#focus", QUESTION)
        says(popup, ".best", ANSWER)
        popup.click(".best .sentence")
        eventually(lambda: painted(tab, "skimlight-current"), [ANSWER])

        lone_browser.close_popup()
        options = lone_browser.open_options()
        options.click("#remove-model")
        options.texts("#install-model")
        assert not backend.request("GET", "/v1/health")[1]["answer_model"]
