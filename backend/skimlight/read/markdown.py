"""Markdown, read as the HTML that it gives: CommonMark with tables, and what site generators add."""

import html
import re
from collections.abc import Sequence
from textwrap import dedent

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from msgspec.structs import replace

from skimlight.document import Block, Page, Role
from skimlight.errors import TooLargeError
from skimlight.limits import check_text_size
from skimlight.read.html import read_whole
from skimlight.read.lines import join_lines, with_line_feeds
from skimlight.read.prose import is_heading_like
from skimlight.read.tidy import tidy

MOST_MARKS = 500_000
"""Each line, cell or mark costs the parser up to a kilobyte of memory."""
_FRONT_MATTER = re.compile(r"(?s)\s*(---|\+\+\+)[ \t]*\n((?:#[^\n]*\n)*[\w-]+ *[:=].*?\n)(?:\1|\.\.\.)[ \t]*(?:\n|$)")
_NO_FIELD = re.compile(r"""(?m)^(?![\w."'$@-]+(?: [\w-]+)? *[:=])\w""")
_TABLE_RULE = re.compile(r"(?m)^[ \t>|:-]++$")
_EMBEDDED_FILE = re.compile(r"(?<=;base64,)[\w+/=]+")
# Some keyboards give a no-break space while the key for "#" is still held.
_MARKER_AND_FIXED_SPACE = re.compile(r"(?m)^(#{1,6}| *[-*+]| *\d+\.)\xa0")
_FOOTNOTE_MARK = re.compile(r"\[\^[^\]\s]{1,40}\]")
_FOOTNOTE = re.compile(f"(?m)^({_FOOTNOTE_MARK.pattern}):")
# The notes and warnings of site generators: an indented body under "!!! note", or one between lines of colons.
_CALLOUT = re.compile(r"(?m)^(?:!!!|\?\?\?\+?) [a-z]+(?: \".*\")? *\n((?:(?: {4}.*)?(?:\n|\Z))*)|^:::+ ?(?:[\w{].*)?$")
_MARKS: dict[Role, str] = {"item": r"^\[[ xX]\] ", "quote": r"^\[![A-Z]+\] ?", "heading": r" \{#[\w-]+\}$"}
_TIMES = re.compile(r"(?<=\d)\*\*?(?=\d)")
# Tags that are harmless without an end tag are left alone. So are those with values, unless they swallow what follows.
_OPENING_TAG = re.compile(
    r"(?i)<(?!(?:[bh]r|wbr|img|p|li|d[td]|t[dhr]|tbody|thead|col|input|div|center|details)\b)"
    r"(?=[\w -]*>|(?:script|style|textarea|template|iframe|select|svg|video|audio|object)\b)([a-z][\w-]*+)[^<>]*>"
)


def read_markdown(text: str) -> Page:
    text = _EMBEDDED_FILE.sub("", with_line_feeds(text).replace("\0", ""))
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
    blocks = tuple(block for block in map(_refined, read_whole(_as_html(body)).blocks) if block.text)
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


def _as_html(markdown: str) -> str:
    footnotes = set(_FOOTNOTE.findall(markdown))
    # Escaped, a footnote is a paragraph of its own, where CommonMark could take it for a link's address.
    tokens = _PARSER.parse(_FOOTNOTE.sub(r"\n\\[^]:", markdown))
    for token in (child for parent in tokens for child in parent.children or () if child.type == "text"):
        token.content = _FOOTNOTE_MARK.sub(lambda mark: "" if mark[0] in footnotes else mark[0], token.content)
    markup = _PARSER.renderer.render(tokens, _PARSER.options, {})
    # <your name> and List<String> only look like HTML.
    closed = set(re.findall(r"</([\w-]+)", markup.lower()))
    return _OPENING_TAG.sub(lambda tag: tag[0] if tag[1].lower() in closed else html.escape(tag[0]), markup)


def _refined(block: Block) -> Block:
    """The block, with what CommonMark does not know: footnotes, formulas, tick boxes and the like."""
    text = block.text
    if text.startswith("[^]:"):
        return Block(text.removeprefix("[^]:").lstrip(), "caption")
    if text.startswith("$$") and text.endswith("$$"):
        return Block(text, "code")
    if block.role == "heading" and not is_heading_like(text):
        return Block(text)  # a paragraph with a rule drawn right under it
    return replace(block, text=re.sub(_MARKS[block.role], "", text)) if block.role in _MARKS else block


def _times_sign(state: StateInline, silent: bool) -> bool:
    """A rule for the parser: 2*3*4 is a product, where emphasis would leave 234."""
    if sign := _TIMES.match(state.src, state.pos, state.posMax):
        state.pending += "" if silent else sign[0]
        state.pos = sign.end()
    return sign is not None


def _soft_break(_: object, tokens: Sequence[Token], place: int, *__: object) -> str:
    """A rule for the renderer: a wrapped line goes on after a space, but not in Chinese or after a hyphen."""
    lines = [token.content for token in tokens[place - 1 : place + 2 : 2]]
    return "" if join_lines(lines) == "".join(lines) else " "


_PARSER = MarkdownIt("commonmark", {"maxNesting": 40}).enable(["table", "strikethrough"])
_PARSER.inline.ruler.before("emphasis", "times_sign", _times_sign)
_PARSER.add_render_rule("softbreak", _soft_break)
