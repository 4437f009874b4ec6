import click
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from msgspec.structs import replace

from skimlight.cli import digest
from skimlight.cli.writers import MarkdownWriter, Writer
from skimlight.digests.records import Digest, Mention
from skimlight.document import Entry, Sentence, Size, Summary

EMPTY = Summary("", None, "en", "article", (), (), (), Size(0, 0), Size(0, 0))
PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
MARKUP = st.lists(
    st.sampled_from([*"\\`*_[]()<>#|~!-+=.&;\n\x1b a1", "```", "&amp;", "&#35;", "<b>", "1. ", "    "]), max_size=8
).map(lambda parts: "".join(parts) + "x")


@pytest.mark.parametrize("writer", [Writer(), MarkdownWriter()])
def test_every_part_of_a_summary_is_printed(writer):
    summary = replace(
        EMPTY,
        sentences=(
            Sentence("It repeats them.", 0, None, heading="cycle", code="for x in xs:\n    yield x", best=True),
            Sentence("It never ends.", 1, None, heading="cycle", seconds=65),
            Sentence("It may be cut short.", 2, None, seconds=3725),
        ),
        outline=(Sentence("Heron 12", 2, None),),
        items=(Entry(None, "Otter", "", price="€499"),),
    )
    output = click.unstyle(writer.summary(summary))
    for part in (
        "cycle\n",
        "Best match",
        "    for x in xs:\n        yield x\n",
        "(1:05)",
        "(1:02:05)",
        "- Heron 12\n",
        "Otter · €499",
    ):
        assert output.count(part) == 1


def test_a_digest_shows_which_documents_agree_and_what_they_name():
    line = Sentence("The Heron is best.", 0, None, document="1", also=("2",))
    sections = digest._sections(Digest((line,), (), (), mentions=(Mention("Heron", ("0", "2"), (line, line)),)))
    output = click.unstyle("\n\n".join(Writer().section(*section, {}) for section in sections))
    assert output == "Overview\n  The Heron is best. [2] [3]\n\nNamed most often\n  Heron [1] [3]"


@given(MARKUP)
def test_a_pages_text_never_becomes_markdown(text):
    sentence = Sentence(text, 0, None, heading=text, code=text)
    summary = replace(EMPTY, title=text, sentences=(sentence,), outline=(sentence,))
    tokens = PARSER.parse(MarkdownWriter().summary(summary))
    opened = [token.tag for token in tokens if token.type != "inline" and token.nesting >= 0]
    assert opened == ["h1", "h2", "p", "code", "ul", "li", "p"]
    shown = {(child.type, child.content) for token in tokens for child in token.children or ()}
    assert shown == {("text", " ".join(text.replace("\x1b", "").split()))}


@given(MARKUP)
def test_an_address_stays_inside_its_link(tail):
    summary = replace(EMPTY, items=(Entry(f"https://a.test/{tail}", "One", ""), Entry("javascript:a()", "Two", "")))
    tokens = PARSER.parse(MarkdownWriter().summary(summary))
    assert [child.content or child.type for token in tokens for child in token.children or ()] == [
        "link_open",
        "One",
        "link_close",
        "Two",
    ]
