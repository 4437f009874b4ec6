import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skimlight.limits import DOCUMENTS, TEXT_CHARACTERS
from tests.samples import TEXT

DOCUMENT = {"text": TEXT}
BODY = json.dumps({"document": DOCUMENT})


def refusal(answer):
    status, problem = answer
    assert problem["status"] == status
    assert problem["title"]
    assert problem["detail"]
    return status, problem["code"]


@pytest.mark.parametrize("origin", ["https://page.test", "null", "http://127.0.0.1:1", "chrome-extension://a/b", ""])
def test_web_pages_are_refused(backend, origin):
    assert refusal(backend.request("POST", "/v1/summary", BODY, {"Origin": origin})) == (403, "wrong-origin")


def test_extensions_and_the_welcome_page_are_let_in(backend):
    for origin in ("chrome-extension://" + "a" * 32, "moz-extension://0b8e-41", backend.url):
        assert backend.request("POST", "/v1/summary", BODY, {"Origin": origin})[0] == 200


@pytest.mark.parametrize("host", ["rebound.test", "localhost.rebound.test", "127.0.0.1.rebound.test:80"])
def test_other_host_names_are_refused(backend, host):
    assert refusal(backend.request("GET", "/v1/health", headers={"Host": host})) == (403, "wrong-host")


@pytest.mark.parametrize("method", ["GET", "POST"])
@pytest.mark.parametrize("headers", [{}, {"Origin": "chrome-extension://" + "a" * 32}, {"Origin": "moz-extension://a"}])
def test_no_extension_learns_where_skimlight_is_installed(backend, method, headers):
    assert refusal(backend.request(method, "/v1/setup", headers=headers))[0] in (403, 405)


def test_what_a_form_can_send_is_refused(backend):
    assert refusal(backend.request("POST", "/v1/summary", BODY, {"Content-Type": "text/plain"})) == (415, "not-json")


@pytest.mark.parametrize("body", [b"", b"{", b'{"document": {"text": "\xff"}}', b'{"documents": ' + b"[" * 99999])
def test_malformed_json(backend, body):
    assert backend.request("POST", "/v1/digest" if b"[" in body else "/v1/summary", body)[0] == 400


@pytest.mark.parametrize(
    "fields",
    [
        {"colour": "red"},
        {"document": {"txt": TEXT}},
        {"document": {"text": 5}},
        {"document": {"text": TEXT, "html": TEXT}},
        {"document": {"data": "not base64!"}},
        {"method": "magic"},
        {"style": "critical"},
        *({"length": bad} for bad in ("tiny", 3, {"sentences": 0}, {"percent": 101}, {"words": 5, "sentences": 2})),
    ],
)
def test_a_wrong_field_is_a_400(backend, fields):
    assert refusal(backend.post("summary", **{"document": DOCUMENT, **fields}))[0] == 400


@pytest.mark.parametrize("document", [{}, {"text": " \n"}, {"html": "<html><body></body></html>"}, {"text": "..."}])
def test_nothing_to_summarize(backend, document):
    assert refusal(backend.post("summary", document=document)) == (422, "no-text")


def test_the_limits(backend):
    assert refusal(backend.post("summary", document={"text": "a" * (TEXT_CHARACTERS + 1)})) == (413, "text-too-long")
    assert refusal(backend.post("digest", documents=[DOCUMENT] * (DOCUMENTS + 1)))[0] == 413


def test_wrong_routes_and_methods(backend):
    assert refusal(backend.request("GET", "/v1/summary")) == (405, "wrong-method")
    assert refusal(backend.request("POST", "/v1/nothing", BODY)) == (404, "not-found")
    assert refusal(backend.request("GET", "/ui/../../pyproject.toml")) == (404, "not-found")


def test_a_stranger_cannot_stop_the_backend(backend):
    assert refusal(backend.post("stop", token="guess")) == (403, "wrong-token")
    assert backend.answers()


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["words", "percent", "sentences", "text", "type", "name"]), inner, max_size=2)
    ),
    max_leaves=4,
)
ANY_DOCUMENT = st.dictionaries(
    st.sampled_from(["html", "text", "data", "blocks", "url", "title", "language", "snippet", "id", "date"]),
    st.just(TEXT) | st.text() | ANY_JSON,
    max_size=3,
)


@given(ANY_DOCUMENT, st.dictionaries(st.sampled_from(["length", "query"]), ANY_JSON, max_size=1))
def test_no_request_gives_a_500(backend, document, options):
    assert backend.post("summary", document=document, **options)[0] in (200, 400, 415, 422)
    assert backend.post("digest", documents=[document, DOCUMENT], **options)[0] in (200, 400)
