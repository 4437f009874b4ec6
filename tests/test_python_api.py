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


def test_load_takes_a_path(tmp_path):
    (file := tmp_path / "tides.txt").write_text(TEXT, encoding="utf-8")
    assert skimlight.load(file) == skimlight.load(str(file))


@pytest.mark.parametrize("categories", [[{"name": "Sea", "examples": [TEXT]}], {"Sea": TEXT}])
def test_categories_of_another_shape_are_refused(categories):
    with pytest.raises(skimlight.SkimlightError, match=r"categor"):
        skimlight.digest([TEXT], categories=categories)


def test_a_digest_is_narrowed():
    left_out, kept = skimlight.digest(
        [TEXT, {"html": HTML, "url": "https://sea.test/"}], only={"site": "test"}
    ).documents
    assert left_out.error.code == "filtered-out"
    assert kept.site == "sea.test"


def test_broken_unicode_in_a_query_is_passed_over():
    assert skimlight.summarize(TEXT, query="\ud800 storm") == skimlight.summarize(TEXT, query="storm")
    assert skimlight.digest([TEXT], query="\ud800 storm") == skimlight.digest([TEXT], query="storm")


def test_a_wrong_choice_lists_the_right_ones():
    with pytest.raises(skimlight.SkimlightError, match="Use one of: indicative, informative"):
        skimlight.summarize(TEXT, style="critical")
    with pytest.raises(skimlight.SkimlightError, match=r"Use one of: .*pdf"):
        skimlight.digest([TEXT], only={"type": "banana"})


@pytest.mark.parametrize("words", [1, 3, 8])
def test_a_tiny_length_gives_a_sentence_that_stands_alone(words):
    text = "A storm closed the harbour of the island for two whole days. But the airport stayed open. Thank you."
    assert [sentence.index for sentence in skimlight.summarize(text, length={"words": words}).sentences] == [0]


def test_nothing_is_printed_where_only_the_required_packages_are_installed():
    program = f"import sys, skimlight; sys.modules['socks'] = None; skimlight.summarize({HTML!r})"
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert ran.stdout + ran.stderr == b""


def test_a_recipes_summary_does_not_repeat_its_card():
    steps = [f"Stir the {thing} into the fish soup, and let the soup simmer." for thing in ("leek", "cream", "dill")]
    story = ["Sailors have eaten this dish on cold evenings.", "The harbour cafe serves a bowl with rye bread."]
    data = {"@type": "Recipe", "name": "Fish soup", "recipeIngredient": ["1 leek"], "recipeInstructions": steps}
    script = f"<script type='application/ld+json'>{msgspec.json.encode(data).decode()}</script>"
    body = "".join(f"<p>{sentence}</p>" for sentence in (story[0], *steps, story[1]))
    summary = skimlight.summarize(f"<html>{script}<article><h1>Fish soup</h1>{body}</article>", length="very-brief")
    assert summary.card
    assert [sentence.text for sentence in summary.sentences] == story


def test_blocks_from_another_version_say_what_to_do():
    with pytest.raises(skimlight.SkimlightError, match="Send the page itself again"):
        skimlight.summarize({"blocks": [{"type": "page", "marks_dropped": True}]})
