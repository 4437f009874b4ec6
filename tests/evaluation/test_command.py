import json

import lxml.html
import pytest
from click.testing import CliRunner

from skimlight.cli import main
from tests.evaluation.records import PERSIAN, RESULTS, SINGLE

MARKUP = '<img src="x" onerror="alert(1)"><script>alert(2)</script>'


def run(*arguments):
    return CliRunner().invoke(main, ["evaluate", *map(str, arguments)], catch_exceptions=False)


def test_prints_a_table_with_intervals_and_progress(corpus):
    path = corpus(*({"references": ["a b"], "mine": mine} for mine in ("a b", "c d")))
    result = run(path, "--field", "mine", "--measure", "rouge-1")
    assert result.stdout.splitlines()[:5] == [
        "corpus.jsonl: summaries at brief, 2 records",
        "",
        "|      | rouge-1           |",
        "| ---- | ----------------- |",
        "| mine | 50.0 [0.0, 100.0] |",
    ]
    assert "2 of 2" in result.stderr


def test_json_is_the_same_with_a_report(corpus, tmp_path):
    arguments = (corpus(SINGLE), "--method", "lead", "--sentences", 1, "--json")
    (table,) = json.loads(run(*arguments).stdout)["tables"]
    assert (table["length"], table["rows"][0]["scores"]["rouge-2"]) == ("1 sentence", {"mean": 1, "low": 1, "high": 1})
    assert json.loads(run(*arguments, "--report", tmp_path / "report.html").stdout)["tables"] == [table]


def test_names_from_a_corpus_cannot_steer_the_terminal(corpus):
    printed = run(corpus(SINGLE | {"peers": {"a\x1b]0;title\x07|\nb": "Ferry."}}), "--field", "peers").stdout
    assert "\x1b" not in printed
    assert r"| peers.a]0;title\| b |" in printed


def test_the_report_has_a_chart_and_keeps_text_as_text(corpus, tmp_path):
    marked = SINGLE | {"id": MARKUP, "title": MARKUP, "references": [MARKUP], "peers": {MARKUP: MARKUP}}
    path, report = corpus(marked, PERSIAN | {"peers": {}}, RESULTS | {"peers": {}}), tmp_path / "report.HTML"
    run(path, "--method", "lead", "--field", "peers", "--rates", "30%, 60,100", "--report", report)
    page = lxml.html.fromstring(report.read_text("utf-8"))
    assert not page.xpath("//script | //img | //link | //@src | //@href[not(starts-with(., '#'))]")
    assert MARKUP in page.xpath("//article[@class='reference']/p/text()")
    assert page.xpath("//p[@lang='fa'][@dir='auto']/text()")[0] == PERSIAN["references"][0]
    across = [float(x) for x in page.xpath("(//svg/g)[1]/circle/@cx")]
    assert len(set(across)) == 3
    assert across == sorted(across)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--report", "other.jsonl"], "ends in .html"),
        (["--report", "missing/report.html"], "no folder"),
        (["--rates", "10,lots"], "--rates"),
        (["--rates", "150"], "--rates"),
        (["--method", "best"], "no method"),
    ],
)
def test_wrong_flags(corpus, flags, cause):
    result = run(corpus(SINGLE), *flags)
    assert result.exit_code
    assert cause in result.stderr
