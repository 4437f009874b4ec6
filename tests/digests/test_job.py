import json
from pathlib import Path

import msgspec
import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

import skimlight
from skimlight.cli import main
from skimlight.digests.records import Failure, Result
from skimlight.document import Block, Notice, Page
from skimlight.errors import InvalidRequestError, TooLargeError
from skimlight.jobs import digest_reader
from tests.digests.results import BRIDGE, CARS, FACT, JAGUAR, TIDES, digest, snippets


def codes(made):
    return [result.error.code if isinstance(result, Failure) else None for result in made.documents]


def test_bad_documents_fail_alone_and_in_place(backend):
    bad = [7, {"html": 4}, {"colour": "red"}, {"text": "A tide.", "language": "?"}, {"id": "blank", "text": " "}]
    status, reply = backend.post("digest", documents=[*bad, BRIDGE[0]])
    assert status == 200
    assert [result["id"] for result in reply["documents"]] == ["0", "1", "2", "3", "blank", "herald"]
    assert [result["error"]["code"] for result in reply["documents"][:5]] == ["invalid-request"] * 4 + ["no-text"]
    assert [reply["documents"][5][facet] for facet in ("site", "country", "date", "category")] == [None] * 4
    assert {sentence["document"] for sentence in reply["overview"]} == {"herald"}


@pytest.mark.parametrize("source", ["A tide.", Path("tide.txt"), {"text": "A tide."}, skimlight.Document(text="A")])
def test_a_single_source_is_not_taken_for_a_list(source):
    with pytest.raises(skimlight.SkimlightError, match="list of sources"):
        skimlight.digest(source)


def test_a_digest_of_failures_is_empty():
    made = digest([{}])
    assert (made.overview, made.topics, codes(made)) == ((), (), ["no-text"])


def test_ids_are_never_shared_by_results():
    made = digest([{**CARS[0], "id": "1"}, {**CARS[1], "id": None}, {**CARS[2], "id": "1"}])
    assert [result.id for result in made.documents] == ["1", "1'", "1"]
    assert codes(made) == [None, None, "repeated-id"]


def test_limits_refuse_the_whole_request(backend, monkeypatch):
    assert backend.post("digest", documents=[CARS[0]] * 501)[0] == 413
    monkeypatch.setattr(digest_reader, "TOTAL_CHARACTERS", 400)
    with pytest.raises(TooLargeError):
        digest(BRIDGE)


def test_a_page_without_text_falls_back_on_its_snippet_and_says_so():
    [result] = digest([{**CARS[0], "html": "<html><body><script>start()</script></body></html>"}]).documents
    assert [sentence.text for sentence in result.sentences] == [CARS[0]["snippet"]]
    assert result.notices[-1].code == "snippet-only"


def test_blocks_stand_in_for_the_documents():
    first = digest(BRIDGE, blocks=True)
    again = digest([{"id": result.id, "blocks": result.blocks} for result in first.documents], blocks=True)
    assert again == first


@pytest.mark.parametrize(
    ("url", "facets"),
    [
        ("https://www.Example.se/a", ("example.se", "SE", "article")),
        ("https://example.co.uk/Report.PDF?x=1", ("example.co.uk", "GB", "pdf")),
        ("https://example.io/a.docx", ("example.io", None, "word")),
        ("https://example.gov.co/", ("example.gov.co", "CO", "article")),
        ("http://192.0.2.10:8080/", ("192.0.2.10", None, "article")),
        ("javascript:start()", (None, None, "article")),
    ],
)
def test_facets_go_by_the_address(url, facets):
    [result] = digest([{**CARS[0], "url": url}]).documents
    assert (result.site, result.country, result.type) == facets


@pytest.mark.parametrize(
    ("only", "kept"),
    [
        ({"site": "se"}, {"a"}),
        ({"site": "example.org"}, {"b"}),
        ({"type": "pdf"}, {"b"}),
        ({"language": "zh"}, {"c"}),
        ({"since": "2024-01-01"}, {"b"}),
        ({"until": "2023-05-01", "language": "en"}, {"a"}),
    ],
)
def test_filters_narrow_the_whole_digest(only, kept):
    documents = [
        {**TIDES[0], "id": "a", "url": "https://example.se/", "date": "2023-05-01T10:00"},
        {**CARS[1], "id": "b", "url": "https://docs.example.org/b.pdf", "date": "2024-02-03"},
        {"id": "c", "url": "https://anexample.org/", "snippet": "潮汐是由月球的引力引起的。", "date": "last week"},
    ]
    made = digest(documents, only=only)
    assert {result.id for result in made.documents if isinstance(result, Result)} == kept
    assert {sentence.document for sentence in made.overview} == kept


def test_an_empty_filter_counts_as_absent():
    assert digest(CARS, only=dict.fromkeys(["site", "type", "language", "since", "until"], "")) == digest(CARS)


@pytest.mark.parametrize("day", ["yesterday", "2024-02-30", "20240101"])
def test_a_filter_on_what_is_no_day_is_refused(day):
    with pytest.raises(InvalidRequestError, match="YYYY-MM-DD"):
        digest(CARS, only={"until": day})


def test_snippets_agree_on_a_language_unless_they_clearly_differ():
    others = snippets(
        "other",
        "Marina Del Sol: Marina Del Sol tide data, San Marino",
        "Gezeiten: Die Gezeiten entstehen durch die Anziehung des Mondes und der Sonne auf das Meer.",
        "Tidvatten: Tidvattnet är svagt i Östersjön, och det märks inte vid kusten.",
        "潮汐: 潮汐是由月球的引力引起的。",
    )
    stated = {"snippet": "Tide data", "language": "fi"}
    languages = [result.language for result in digest([*TIDES, *others, stated]).documents]
    assert languages == ["en"] * 11 + ["de", "sv", "zh-Hans", "fi"]


_WORDS = 'the of tide tides moon Moon ship harbour bröd rågbröd 潮汐 ماه 7 x . . ! ... - " 🌊'
_PROSE = st.lists(st.sampled_from(_WORDS.split()), max_size=25).map(" ".join)
_DOCUMENTS = st.fixed_dictionaries(
    {"text": _PROSE}, optional={"title": _PROSE, "snippet": _PROSE, "language": st.sampled_from(["en", "sv"])}
) | st.sampled_from([{**document, "id": None} for document in JAGUAR])
_LENGTHS = st.sampled_from(["headline", "long", {"words": 1}, {"words": 25}, {"percent": 100}])


@given(
    st.lists(_DOCUMENTS, min_size=1, max_size=12),
    _PROSE,
    _LENGTHS,
    st.sampled_from(["auto", "bisecting"]),
    st.lists(st.lists(_DOCUMENTS, max_size=2), max_size=3),
)
def test_any_digest_is_consistent(documents, query, length, clustering, examples):
    categories = [{"name": str(number), "examples": some} for number, some in enumerate(examples)]
    made = digest(documents, query=query, length=length, clustering=clustering, categories=categories, blocks=True)
    assert [result.id for result in made.documents] == [str(position) for position in range(len(documents))]
    texts = {r.id: " ".join(block.text for block in r.blocks[1:]) for r in made.documents if isinstance(r, Result)}
    assert all(set(sentence.also) <= set(texts) - {sentence.document} for sentence in made.overview)
    assert all(sentence.text in texts[sentence.document] for sentence in made.overview)
    assert len({sentence.text for sentence in made.overview}) == len(made.overview)
    members = [id for topic in made.topics for id in topic.documents]
    assert len(members) == len(set(members) & set(texts))
    assert all(topic.label and len(topic.documents) > 1 for topic in made.topics)


@pytest.fixture
def files(tmp_path):
    for document in BRIDGE:
        (tmp_path / f"{document['id']}.txt").write_text(document["text"])
    return [str(tmp_path / f"{name}.txt") for name in ("herald", "missing", "courier", "post")]


def test_the_command_cites_its_sources_and_names_those_that_fail(files):
    run = CliRunner().invoke(main, ["digest", *files, "--length", "headline"])
    assert run.exit_code == 0
    assert FACT in run.stdout.splitlines()[1]
    assert run.stdout.splitlines()[1].endswith(("[1]", "[3]", "[4]"))
    assert run.stderr.startswith(f"[2] {files[1]}: Cannot read")


def test_the_command_prints_what_the_route_returns(files, backend):
    printed = json.loads(CliRunner().invoke(main, ["digest", *files, "--json"]).stdout)
    assert printed["documents"][1]["error"]["code"] == "source-unavailable"
    assert msgspec.convert(printed["documents"][0], Result).id == "0"
    assert printed.keys() == backend.post("digest", documents=BRIDGE)[1].keys()


def test_the_command_fails_when_no_source_is_left(files):
    assert CliRunner().invoke(main, ["digest", *files, "--language", "sv"]).exit_code == 1


@pytest.mark.parametrize("cause", ["bot-wall", "consent-wall", "needs-browser", "page-not-found"])
def test_a_wall_leaves_the_snippet_and_names_the_cause(cause):
    wall = [Page(notices=(Notice(cause, "A wall."),)), Block("Something in your browser made us take you for a bot.")]
    made = digest([{**TIDES[0], "blocks": wall}, {"blocks": wall}], blocks=True)
    kept = made.documents[0]
    assert [sentence.text for sentence in (*kept.sentences, *made.overview)] == [TIDES[0]["snippet"]] * 2
    assert [notice.code for notice in kept.notices] == [cause, "snippet-only"]
    assert codes(made) == [None, cause]
    assert digest([{"id": kept.id, "blocks": kept.blocks}], blocks=True).documents[0] == kept


def test_a_file_that_cannot_be_read_leaves_the_snippet():
    [result] = digest([{**TIDES[0], "data": b"\x89PNG\r\n\x1a\n\0", "content_type": "image/png"}]).documents
    assert [notice.code for notice in result.notices] == ["unsupported-type", "snippet-only"]


def test_a_stated_site_stands_for_an_opaque_address():
    documents = [{**CARS[0], "url": "https://www.google.com/goto?url=x", "site": "www.Example.se"}]
    [result] = digest(documents, only={"site": "se"}).documents
    assert (result.site, result.country) == ("example.se", "SE")


def test_the_chosen_method_summarizes_each_document():
    made = digest(BRIDGE, method="lead", document_length="headline")
    assert [result.sentences[0].index for result in made.documents] == [0, 0, 0]
    with pytest.raises(InvalidRequestError, match="no method"):
        digest(BRIDGE, method="guess")


def test_a_page_that_only_checks_for_robots_is_not_summarized():
    html = (
        "<html><head><title>Pardon Our Interruption</title></head><body><h1>Pardon Our Interruption</h1>"
        "<p>As you were browsing, something about your browser made us think you were a bot.</p></body></html>"
    )
    made = digest([{**TIDES[0], "html": html}])
    assert [notice.code for notice in made.documents[0].notices] == ["bot-wall", "snippet-only"]
    assert [sentence.text for sentence in made.overview] == [TIDES[0]["snippet"]]
