import gzip
import json

import pytest

from skimlight.errors import SkimlightError
from skimlight.evaluation.corpus import read_corpus
from skimlight.evaluation.run import evaluate
from tests.evaluation.records import PERSIAN, SINGLE

LINES = [json.dumps(record, ensure_ascii=False) for record in (SINGLE | {"title": "Ferry\u2028cuts"}, PERSIAN)]


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " \n\n"])
def test_files_as_people_save_them(tmp_path, pack, encoding, line_end):
    path = tmp_path / "CORPUS.JSONL"
    path.write_bytes(pack(line_end.join(LINES).encode(encoding)))
    read = [(line.example.title, line.example.text) for line in read_corpus(path)]
    assert read == [("Ferry\u2028cuts", SINGLE["text"]), (PERSIAN["title"], PERSIAN["text"])]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"text": "cut sh', "one JSON object"),
        (b"[1, 2]", "one JSON object"),
        (b'{"a":' + b"[" * 100_000, "one JSON object"),
        (b'{"text": "caf\xe9"}', "UTF-8"),
        (b'{"text": 3}', r"got `int` - at `\$.text`"),
        (b'{"article": "Otters swim.", "references": ["Otters."]}', "no `text`"),
        (b'{"text": " \\n "}', "no prose"),
        (b'{"text": "Otters swim.", "lang": "?"}', "language tag"),
        (b'{"text": "Otters swim.", "sentence_scores": [{"text": "Otters swim.", "score": 7}]}', "<= 1"),
        (b'{"text": "Otters swim.", "queries": [{"query": "Who?", "answer_span": [3, 99]}]}', "answer_span"),
        (b'{"documents": [{"text": "Otters swim."}, {"body": "Herons wade."}]}', r"documents\[1\]"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_gets_its_line_and_cause(tmp_path, line, cause):
    path = tmp_path / "bad.jsonl"
    path.write_bytes(LINES[0].encode() + b"\n\n" + line)
    with pytest.raises(SkimlightError, match=f"bad.jsonl, line 3: .*{cause}"):
        evaluate(path, methods=["lead"])


@pytest.mark.parametrize(("value", "cause"), [({}, "no field `mine`"), ({"mine": 3}, "`mine` must be a string")])
def test_a_bad_field_of_summaries(corpus, value, cause):
    with pytest.raises(SkimlightError, match=f"line 1: .*{cause}"):
        read_corpus(corpus(SINGLE | value), ["mine"])


@pytest.mark.parametrize(
    ("data", "cause"),
    [(None, "No such file"), (b"\n", "no records"), (gzip.compress(b"{}" * 99, mtime=0)[:-9], "cut short")],
)
def test_a_bad_file(tmp_path, data, cause):
    path = tmp_path / "corpus.jsonl.gz"
    if data:
        path.write_bytes(data)
    with pytest.raises(SkimlightError, match=cause):
        read_corpus(path)
