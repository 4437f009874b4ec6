"""Markdown: CommonMark with tables, and the front matter of site generators."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from textwrap import dedent

from markdown_it import MarkdownIt
from markdown_it.token import Token

from skimlight.document import Block, Page, Role
from skimlight.errors import TooLargeError
from skimlight.limits import check_text_size
from skimlight.read.lines import with_line_feeds
from skimlight.read.markdown.inline import FOOTNOTE_MARK, InlineReader, times_sign
from skimlight.read.prose import is_heading_like, is_label, is_prose
from skimlight.read.tidy import tidy

MOST_MARKS = 500_000
"""Each line, cell or mark costs the parser up to a kilobyte of memory."""
_PARSER = MarkdownIt("commonmark", {"maxNesting": 40}).enable(["table", "strikethrough"])
_PARSER.inline.ruler.before("emphasis", "times_sign", times_sign)
_HTML_PARSER = MarkdownIt("zero", {"html": True}).enable(["html_inline", "entity"])
_FRONT_MATTER = re.compile(r"(?s)\s*(---|\+\+\+)[ \t]*\n((?:#[^\n]*\n)*[\w-]+ *[:=].*?\n)(?:\1|\.\.\.)[ \t]*(?:\n|$)")
_NO_FIELD = re.compile(r"""(?m)^(?![\w."'$@-]+(?: [\w-]+)? *[:=])\w""")
_TABLE_RULE = re.compile(r"(?m)^[ \t>|:-]++$")
_EMBEDDED_FILE = re.compile(r"(?<=;base64,)[\w+/=]+")
# Some keyboards give a no-break space while the key for "#" is still held.
_MARKER_AND_FIXED_SPACE = re.compile(r"(?m)^(#{1,6}| *[-*+]| *\d+\.)\xa0")
_FOOTNOTE = re.compile(f"(?m)^(?={FOOTNOTE_MARK}:)")
# The notes and warnings of site generators: an indented body under "!!! note", or one between lines of colons.
_CALLOUT = re.compile(r"(?m)^(?:!!!|\?\?\?\+?) [a-z]+(?: \".*\")? *\n((?:(?: {4}.*)?(?:\n|\Z))*)|^:::+ ?(?:[\w{].*)?$")
_MARKS: dict[Role, str] = {"item": r"^\[[ xX]\] ", "quote": r"^\[![A-Z]+\] ?", "heading": r" \{#[\w-]+\}$"}
_CONTAINERS: dict[str, Role] = {"li": "item", "blockquote": "quote"}
_HTML_BREAK = re.compile(r"(?i)(?=<(?:p|div|li|d[td]|t[dh]|h[1-6]|pre|summary|/(?:h[1-6]|pre|table|summary))\b)")
_UNSEEN = re.compile(r"(?is)<!--.*?(?:-->|$)|<(script|style)\b.*?(?:</\1>|$)")


def read_markdown(text: str) -> Page:
    text = _EMBEDDED_FILE.sub("", with_line_feeds(text))
    check_text_size(len(text))
    if sum(map(text.count, "\n[*_`<")) + max(text.count("|"), _cells(text)) > MOST_MARKS:
        raise TooLargeError(
            "file-too-complex", f"The Markdown has over {MOST_MARKS:,} lines and marks. Summarize a part at a time."
        )
    text = _MARKER_AND_FIXED_SPACE.sub(r"\1 ", text)
    front = _FRONT_MATTER.match(text)
    is_front = front and (front[1] == "+++" or not _NO_FIELD.search(front[2]))
    matter, body = (front[2], text[front.end() :]) if front and is_front else ("", text)
    body = _CALLOUT.sub(lambda callout: "\n" + dedent(callout[1] or ""), body)
    # Escaped, a footnote is a paragraph of its own, where CommonMark could take it for a link's address.
    tokens = _PARSER.parse(_FOOTNOTE.sub(r"\n\\", body))
    blocks = tuple(block for block in _blocks(tokens, InlineReader(body)) if block.text)
    first_heading = next((block.text for block in blocks[:5] if block.level == 1), "")
    date = re.match(r"\d{4}-\d\d-\d\d", _field(matter, "date"))
    return Page(
        blocks,
        title=_field(matter, "title") or first_heading,
        format="markdown",
        description=_field(matter, "description"),
        date=date[0] if date else None,
    )


def _cells(text: str) -> int:
    """The most cells that its tables can have. The parser fills every short row up to the header's width."""
    rules = ((_TABLE_RULE.findall(part), part.count("\n")) for part in text.split("\n\n") if "|" in part)
    return sum(max(rule.count("|") for rule in found) * rows for found, rows in rules if found)


def _field(matter: str, name: str) -> str:
    """A one-line value, which YAML and TOML write alike."""
    match = re.search(rf"(?mi)^{name} *[:=](.*)", matter)
    value = tidy(match[1]) if match else ""
    return "" if value.startswith(("|", ">")) else re.sub(r"""^(["'])(.*)\1$""", r"\2", value)


def _blocks(tokens: Sequence[Token], reader: InlineReader) -> Iterator[Block]:
    around: list[str] = []
    rows: list[list[str]] = []
    for token in tokens:
        if token.nesting == 1:
            around.append(token.tag)
            rows += [[]] if token.tag == "tr" else []
        elif token.nesting == -1:
            if around.pop() == "table":
                yield from _table_blocks(rows)
                rows = []
        elif token.type in ("fence", "code_block"):
            yield Block(token.content.strip("\n"), "code")
        elif token.type == "html_block":
            yield from _html_blocks(token.content, reader)
        elif token.type == "inline" and rows:
            rows[-1].append(reader.text(token))
        elif token.type == "inline":
            yield _text_block(token.content, reader.text(token), around)


def _table_blocks(rows: list[list[str]]) -> Iterator[Block]:
    for prose, run in groupby(rows, is_prose):
        if prose:
            yield from (Block(cell, "table" if is_label(cell) else "paragraph") for row in run for cell in row)
        else:
            yield Block("\n".join(" | ".join(row) for row in run), "table")


def _text_block(source: str, text: str, around: list[str]) -> Block:
    if re.match(rf"\\{FOOTNOTE_MARK}:", source):
        return Block(text.removeprefix(":").lstrip(), "caption")
    if source.startswith("$$") and source.endswith("$$"):
        return Block(source, "code")
    role: Role = next((_CONTAINERS[tag] for tag in around[::-1] if tag in _CONTAINERS), "paragraph")
    # A rule drawn right under a paragraph makes a heading of it.
    role = "heading" if around[-1] != "p" and is_heading_like(text) else role
    text = re.sub(_MARKS[role], "", text) if role in _MARKS else text
    return Block(text, role, level=int(around[-1][1]) if role == "heading" else 0)


def _html_blocks(html: str, reader: InlineReader) -> Iterator[Block]:
    """Raw HTML, which in Markdown is mostly a centred title, badges or a table."""
    for part in _HTML_BREAK.split(_UNSEEN.sub("", html)):
        text = reader.text(_HTML_PARSER.parseInline(part)[0])
        if heading := re.match(r"(?i)<h([1-6])", part):
            yield Block(text, "heading", level=int(heading[1]))
        elif re.match(r"(?i)<t[dh]\b", part) and not is_prose([text]):
            yield Block(text, "table")
        else:
            yield Block(text, "code" if part[:4].lower() == "<pre" else "paragraph")
