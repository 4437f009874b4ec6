import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

import skimlight
from tests.samples import HTML, PARAGRAPHS, TEXT, TITLE


def test_every_public_name_loads():
    assert all(callable(getattr(skimlight, name)) for name in skimlight.__all__)


def test_python_gives_what_http_gives(backend):
    summary = skimlight.summarize(TEXT, length={"words": 30}, query="surge")
    assert isinstance(summary, skimlight.Summary)
    over_http = backend.post("summary", document={"text": TEXT}, length={"words": 30}, query="surge")[1]
    assert msgspec.json.decode(msgspec.json.encode(summary)) == over_http


def test_each_kind_of_source(tmp_path):
    file = tmp_path / "tides.html"
    file.write_text(HTML)
    sources = (HTML, file, skimlight.load(str(file)), skimlight.Document(html=HTML), {"html": HTML})
    assert {skimlight.summarize(source).title for source in sources} == {TITLE}


@pytest.mark.parametrize("source", ["https://example.test/tides", "notes/tides.pdf"])
def test_a_string_never_opens_anything(source):
    with pytest.raises(skimlight.SkimlightError, match=r"skimlight\.load"):
        skimlight.summarize(source)


def test_a_wrong_argument_is_named():
    with pytest.raises(skimlight.SkimlightError, match="length"):
        skimlight.summarize(TEXT, length={"words": 0})


def test_one_bad_source_does_not_fail_a_digest(tmp_path):
    digest = skimlight.digest([*PARAGRAPHS, "", tmp_path / "missing.html"], query="tide")
    assert digest.overview
    assert [isinstance(entry, skimlight.Failure) for entry in digest.documents] == [False] * 4 + [True] * 2


def test_a_first_summary_does_not_load_scikit_learn():
    program = "import sys, skimlight; skimlight.summarize(sys.argv[1]); sys.exit('sklearn' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program, HTML]).returncode == 0


@pytest.mark.parametrize("source", [None, 7, ["A list."], {1: 2}, {"text": object()}, Path("no\0file")])
def test_a_source_of_the_wrong_kind_is_named_and_fails_alone(source):
    with pytest.raises(skimlight.SkimlightError):
        skimlight.summarize(source)
    bad, good = skimlight.digest([source, HTML.encode()]).documents
    assert isinstance(bad, skimlight.Failure)
    assert good.sentences
