"""Markdown: CommonMark with tables, and the front matter of site generators."""

import re
from collections.abc import Iterator, Sequence
from html import unescape

from markdown_it import MarkdownIt
from markdown_it.token import Token

from skimlight.document import Block, Page, Role
from skimlight.errors import TooLargeError
from skimlight.limits import check_text_size
from skimlight.read.lines import join_lines
from skimlight.read.tidy import tidy

MOST_MARKS = 500_000
"""Each line, cell or mark costs the parser up to a kilobyte of memory."""
_PARSER = MarkdownIt("commonmark", {"maxNesting": 40}).enable(["table", "strikethrough"])
_FRONT_MATTER = re.compile(r"(?s)\s*(---|\+\+\+)[ \t]*\n((?:#[^\n]*\n)*[\w-]+ *[:=].*?\n)(?:\1|\.\.\.)[ \t]*(?:\n|$)")
_EMBEDDED_FILE = re.compile(r"(?<=;base64,)[\w+/=]+")
# Some keyboards give a no-break space while the key for "#" is still held.
_MARKER_AND_FIXED_SPACE = re.compile(r"(?m)^(#{1,6}| *[-*+]| *\d+\.)\xa0")
_FOOTNOTE = re.compile(r"(?m)^\[\^[^\]\s]{1,40}\]:.*")
_MARKS = re.compile(r"\[\^[^\]\s]{1,40}\]|^\[[ xX]\] |^\[![A-Z]+\]| \{#[\w-]+\}$")
_CONTAINERS: dict[str, Role] = {"li": "item", "blockquote": "quote"}
_HTML_ROLES: dict[str, Role] = {"<pre": "code", "<td>": "table", "<td ": "table", "<th>": "table", "<th ": "table"}
_HTML_BREAK = re.compile(r"(?i)(?=<(?:p|div|li|t[dh]|h[1-6]|pre|summary|br|/h[1-6])\b)")
_UNSEEN = re.compile(r"(?is)<!--.*?(?:-->|$)|<(script|style)\b.*?(?:</\1>|$)")
_TAG = re.compile(r"</?[a-zA-Z!?][^<>]*>")


def read_markdown(text: str) -> Page:
    text = _EMBEDDED_FILE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    check_text_size(len(text))
    if sum(map(text.count, "\n|[*_`<")) > MOST_MARKS:
        raise TooLargeError(
            "file-too-complex", f"The Markdown has over {MOST_MARKS:,} lines and marks. Summarize a part at a time."
        )
    text = _MARKER_AND_FIXED_SPACE.sub(r"\1 ", text)
    front = _FRONT_MATTER.match(text)
    matter, body = (front[2], text[front.end() :]) if front else ("", text)
    blocks = tuple(block for block in _blocks(_PARSER.parse(body)) if block.text)
    first_heading = next((block.text for block in blocks[:5] if block.level == 1), "")
    date = re.match(r"\d{4}-\d\d-\d\d", _field(matter, "date"))
    return Page(
        blocks,
        title=_field(matter, "title") or first_heading,
        format="markdown",
        description=_field(matter, "description"),
        date=date[0] if date else None,
    )


def _field(matter: str, name: str) -> str:
    """A one-line value, which YAML and TOML write alike."""
    match = re.search(rf"(?mi)^{name} *[:=](.*)", matter)
    value = tidy(match[1]) if match else ""
    return "" if value.startswith(("|", ">")) else re.sub(r"""^(["'])(.*)\1$""", r"\2", value)


def _blocks(tokens: Sequence[Token]) -> Iterator[Block]:
    around: list[str] = []
    rows: list[list[str]] = []
    for token in tokens:
        if token.nesting == 1:
            around.append(token.tag)
            rows += [[]] if token.tag == "tr" else []
        elif token.nesting == -1:
            if around.pop() == "table":
                yield Block("\n".join(" | ".join(row) for row in rows), "table")
                rows = []
        elif token.type in ("fence", "code_block"):
            yield Block(token.content.strip("\n"), "code")
        elif token.type == "html_block":
            yield from _html_blocks(token.content)
        elif token.type == "inline" and rows:
            rows[-1].append(_text(token))
        elif token.type == "inline":
            yield _text_block(token, around)


def _text_block(inline: Token, around: list[str]) -> Block:
    if around[-1] != "p":
        return Block(_text(inline), "heading", level=int(around[-1][1]))
    if _FOOTNOTE.match(inline.content):
        return Block(_text(inline).removeprefix(": "), "caption")
    if inline.content.startswith("$$"):
        return Block(inline.content, "code")
    return Block(_text(inline), next((_CONTAINERS[tag] for tag in around[::-1] if tag in _CONTAINERS), "paragraph"))


def _text(inline: Token) -> str:
    """What a reader sees: no markup, image descriptions, struck text or footnote marks."""
    lines: list[list[str]] = [[]]
    struck = 0
    for token in inline.children or ():
        if token.tag == "s":
            struck += token.nesting
        elif token.tag == "br" or (token.type == "html_inline" and token.content.lower().startswith("<br")):
            lines.append([])
        elif token.type in ("text", "code_inline") and not struck:
            lines[-1].append(token.content if token.type == "code_inline" else _MARKS.sub("", token.content))
    return join_lines([line for pieces in lines if (line := tidy("".join(pieces)))])


def _html_blocks(html: str) -> Iterator[Block]:
    """Raw HTML, which in Markdown is mostly a centred title, badges or a table."""
    for part in _HTML_BREAK.split(_UNSEEN.sub("", html)):
        heading = re.match(r"(?i)<h([1-6])", part)
        role: Role = "heading" if heading else _HTML_ROLES.get(part[:4].lower(), "paragraph")
        yield Block(tidy(unescape(_TAG.sub("", part))), role, level=int(heading[1]) if heading else 0)
