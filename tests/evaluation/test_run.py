import pytest
from hypothesis import given
from hypothesis import strategies as st

from skimlight.errors import InvalidRequestError, SkimlightError
from skimlight.evaluation.measures import MEASURES
from skimlight.evaluation.report import report_html
from skimlight.evaluation.run import evaluate
from skimlight.rank import METHODS
from skimlight.summary.length import Amount
from tests.evaluation.records import FERRY, MULTI, PERSIAN, RESULTS, SINGLE

VOTED = SINGLE | {"sentence_scores": [{"text": text, "score": 1 - n / 4} for n, text in enumerate(FERRY)]}


def means(table, measure):
    return {row.system: row.scores[measure].mean for row in table.rows}


def asking(query, answer):
    start = SINGLE["text"].index(answer)
    return {"query": query, "answer_span": [start, start + len(answer)]}


def test_the_records_decide_the_measures(corpus):
    questions = {"text": SINGLE["text"], "queries": [asking("When is the debate?", "March")]}
    tables = evaluate(corpus(VOTED, questions, MULTI, RESULTS)).tables
    assert [table.task for table in tables] == ["summaries", "questions", "overviews", "contexts", "topics"]
    assert {measure for table in tables for measure in table.measures} == set(MEASURES)
    assert tuple(row.system for row in tables[0].rows) == METHODS


def test_without_references_it_says_so_and_measures_the_rest(corpus):
    found = evaluate(corpus({"text": SINGLE["text"]}), methods=["lead"])
    assert found.tables[0].measures[:2] == ("retention", "compression")
    assert found.notes == ("ROUGE leaves out 1 record without references.",)


def test_lead_agrees_with_people_who_read_from_the_top(corpus):
    (table,) = evaluate(corpus(VOTED), methods=["lead"], length=Amount(sentences=3)).tables
    for measure in ("sentence-f", "spearman", "kendall"):
        assert means(table, measure) == {"lead": 1}


def test_several_rates(corpus):
    tables = evaluate(corpus(SINGLE), methods=["lead"], rates=[20, 60, 100]).tables
    assert [table.length for table in tables] == ["20%", "60%", "100%"]
    assert [means(table, "compression")["lead"] for table in tables] == pytest.approx([0.2, 0.6, 1], abs=0.05)
    assert means(tables[2], "retention") == {"lead": 1}


def test_summaries_made_elsewhere(corpus):
    record = SINGLE | {"mine": "Nothing alike.", "rivals": {"a": [FERRY[0]], "b": ""}}
    (table,) = evaluate(corpus(record), methods=["lead"], fields=["mine", "rivals"], length="headline").tables
    assert means(table, "rouge-l") == {"lead": 1, "mine": 0, "rivals.a": 1, "rivals.b": 0}
    assert [row.gain and row.gain.mean for row in table.rows] == [None, -1, 0, -1]


def test_summaries_made_elsewhere_need_no_source(corpus):
    (table,) = evaluate(corpus({"references": "Otters swim.", "mine": "Otters dive."}), fields=["mine"]).tables
    assert table.measures == ("rouge-1", "rouge-2", "rouge-l")
    assert means(table, "rouge-1") == {"mine": 0.5}


def test_task_success_needs_the_answer_at_its_place(corpus):
    queries = [asking("When will the council debate a subsidy?", "March"), asking("What do gulls follow?", "Mondays")]
    found = evaluate(corpus({"text": SINGLE["text"], "queries": queries}), methods=["auto"], length="headline")
    assert means(found.tables[0], "task-success") == {"auto": 0.5}


def test_corpora_are_pooled_and_a_method_is_compared_only_where_it_runs(corpus):
    found = evaluate(corpus(SINGLE), corpus(PERSIAN, name="fa.jsonl"), methods=["lead", "entities"])
    assert [table.corpus for table in found.tables] == ["corpus.jsonl", "fa.jsonl", None]
    lead, entities = found.tables[2].rows
    assert (lead.records, entities.records) == (2, 1)
    assert entities.gain == found.tables[0].rows[1].gain
    assert found.notes == ("The method 'entities' does not read the language of 1 record.",)


def test_contexts_are_compared_with_none(corpus):
    (table,) = evaluate(corpus(MULTI), contexts=["intra", "inter", "union", "uniform"], length="headline").tables
    assert list(means(table, "rouge-1")) == ["none", "intra", "inter", "union", "uniform"]
    assert (table.baseline, means(table, "changed")["none"]) == ("none", 0)


def test_topics_of_results_and_of_labelled_documents(corpus):
    labelled = [{"lang": "en", "text": r["snippet"], "label": r["labels"][0]} for r in RESULTS["results"]]
    for records in ([RESULTS], labelled):
        (table,) = evaluate(corpus(*records), clusterings=["auto", "bisecting"]).tables
        assert [row.system for row in table.rows] == ["auto", "bisecting"]
        assert means(table, "adjusted-rand")["auto"] == 1


def test_results_without_labels_are_named_as_the_cause(corpus):
    with pytest.raises(InvalidRequestError, match="no labels"):
        evaluate(corpus({"results": [{"title": "Cranes"}]}))


def test_a_text_without_terms_is_scored_without_warnings(corpus):
    text = "It is so. So it is. And so it was."
    record = {"lang": "en", "text": text, "references": ["?"], "sentence_scores": [{"text": text, "score": 1}]}
    assert set(means(evaluate(corpus(record)).tables[0], "lsa-source").values()) == {0}


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ({"methods": ["best"]}, "no method 'best'"),
        ({"measures": ["bleu"]}, "no measure 'bleu'"),
        ({"rates": [0]}, "percent"),
        ({"contexts": ["all"]}, "contexts"),
        ({"measures": ["entropy"], "methods": ["lead"]}, "Nothing could be scored"),
        ({"methods": ["entities"]}, "does not read the language"),
    ],
)
def test_a_wrong_choice(corpus, choice, cause):
    with pytest.raises(InvalidRequestError, match=cause):
        evaluate(corpus(PERSIAN), **choice)


texts = st.lists(st.sampled_from([*FERRY, "", "It is.", "?!", "\n", "渡轮冬天停航。", "7"]), max_size=5).map(" ".join)
passages = st.lists(
    st.fixed_dictionaries({"text": texts}, optional={"labels": st.lists(st.integers(0, 2))}), max_size=5
)
odd_records = st.fixed_dictionaries(
    {"text": texts, "mine": texts | st.lists(texts, max_size=2)},
    optional={
        "references": st.lists(texts, max_size=2),
        "sentence_scores": st.lists(st.fixed_dictionaries({"text": texts, "score": st.floats(0, 1)}), max_size=4),
        "queries": st.lists(st.fixed_dictionaries({"query": texts, "answer_span": st.just([0, 1])}), max_size=2),
        "documents": passages,
        "results": passages,
    },
)


@given(record=odd_records)
def test_any_record_gets_scores_in_range_or_its_line_number(corpus, record):
    try:
        found = evaluate(corpus(record), methods=["auto", "lexrank"], fields=["mine"], contexts=["union"], rates=[40])
    except SkimlightError as error:
        assert "line 1" in error.detail or error.code == "nothing-to-score"  # noqa: PT017
    else:
        scores = [(name, s.mean) for table in found.tables for row in table.rows for name, s in row.scores.items()]
        assert all(-1 <= mean <= 1 for name, mean in scores if name != "compression")
        assert "nan" not in report_html(found).split()
