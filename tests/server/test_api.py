import base64
import json
from concurrent.futures import ThreadPoolExecutor
from urllib.request import ProxyHandler, build_opener

import pytest

import skimlight
from tests.backend_process import running_backend
from tests.samples import HTML, PARAGRAPHS, TEXT, TITLE

PAGE = {"html": HTML, "url": "https://example.test/tides"}


def test_health(backend):
    status, health = backend.request("GET", "/v1/health")
    assert (status, health["service"], health["version"]) == (200, "skimlight", skimlight.__version__)
    assert {"auto", "lead", "lexrank"} <= set(health["methods"])
    assert health["answer_model"] is False


def test_text_gives_the_main_text_and_its_sentences(backend):
    reply = backend.post("text", document=PAGE)[1]
    assert (reply["title"], reply["language"], reply["kind"]) == (TITLE, "en", "article")
    assert " ".join(reply["sentences"]) == " ".join(PARAGRAPHS)
    assert "Home" not in reply["text"]


def test_a_summary_points_into_the_main_text(backend):
    sentences = backend.post("text", document=PAGE)[1]["sentences"]
    summary = backend.post("summary", document=PAGE)[1]
    indices = [sentence["index"] for sentence in summary["sentences"]]
    assert [sentence["text"] for sentence in summary["sentences"]] == [sentences[index] for index in sorted(indices)]
    assert len(indices) == 3
    assert all(sentence["link"].startswith(PAGE["url"] + "#:~:text=") for sentence in summary["sentences"])


def test_blocks_and_bytes_give_the_same_summary_as_the_page(backend):
    blocks = backend.post("summary", document=PAGE, blocks=True)[1]["blocks"]
    data = {"data": base64.b64encode(HTML.encode()).decode(), "content_type": "text/html", "url": PAGE["url"]}
    replies = [
        backend.post("summary", document=document, length="long") for document in (PAGE, {"blocks": blocks}, data)
    ]
    assert replies[0] == replies[1] == replies[2]


@pytest.mark.parametrize("empty", [None, ""])
def test_an_empty_optional_field_counts_as_absent(backend, empty):
    fields = ("html", "data", "blocks", "content_type", "id", "url", "title", "language", "snippet")
    options = dict.fromkeys(("length", "query", "method", "style"), empty)
    padded = backend.post("summary", document={"text": TEXT, **dict.fromkeys(fields, empty)}, **options)
    assert padded == backend.post("summary", document={"text": TEXT})


@pytest.mark.parametrize("url", ["javascript:alert(1)", "data:text/html,x", " JavaScript://x.test/%0a1", "http://["])
def test_no_link_has_another_scheme(backend, url):
    for document in (
        {"text": TEXT, "url": url},
        {"blocks": [{"type": "page", "url": url}, {"type": "block", "text": TEXT}]},
    ):
        summary = backend.post("summary", document=document)[1]
        assert {summary["url"], *(sentence["link"] for sentence in summary["sentences"])} == {None}


def test_half_an_emoji_does_no_harm(backend):
    reply = backend.post("summary", document={"text": "The tide\ud83d is high 🌊 at C:\\ud800 today."})[1]
    assert reply["sentences"][0]["text"] == "The tide is high 🌊 at C:\\ud800 today."


def test_answers_are_the_same_in_every_process_and_thread(backend):
    documents = [PAGE, {"text": "Tidvattnet stiger två gånger om dagen. Båtarna väntar på det i hamnen."}] * 8
    expected = [backend.post("summary", document=document) for document in documents]
    with running_backend(env={"PYTHONHASHSEED": "7"}) as cold, ThreadPoolExecutor(16) as clients:
        assert list(clients.map(lambda document: cold.post("summary", document=document), documents)) == expected


def test_the_welcome_page_names_the_extension_folder(backend):
    with build_opener(ProxyHandler({})).open(backend.url) as page:
        assert page.headers.get_content_type() == "text/html"
    with open(f"{backend.setup()['extension_folder']}/manifest.json", "rb") as manifest:  # noqa: PTH123
        assert json.load(manifest)["version"] == skimlight.__version__
