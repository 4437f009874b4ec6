"""The frozen types that flow through: a Document is read into a Page, which becomes a Summary."""

from typing import Literal

from msgspec import Struct

Kind = Literal["article", "documentation", "thread", "listing", "results", "recipe", "product", "event", "video"]
Format = Literal["html", "pdf", "word", "markdown", "text", "epub", "subtitles"]
Absent = Literal[""] | None
Style = Literal["indicative", "informative"]
Role = Literal["paragraph", "standfirst", "item", "quote", "heading", "caption", "byline", "code", "table"]

PROSE_ROLES: frozenset[Role] = frozenset({"paragraph", "standfirst", "item", "quote"})


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Immutable, and JSON as it stands. A field that holds its default is left out of the JSON."""


class Notice(Record, frozen=True):
    """Something the reader should know, such as that only a part of the page could be read."""

    code: str
    message: str
    pages: tuple[int, ...] = ()
    """The PDF pages that it is about."""
    encoding: str | None = None
    """The character encoding that was guessed."""


class Entry(Record, frozen=True):
    """A search result, or an item of a listing."""

    url: str | None
    title: str
    snippet: str
    date: str | None = None
    opaque: bool = False
    """The address is the engine's own redirect, which hides the destination."""
    price: str | None = None
    """Of a shop's product, as the page writes it."""
    site: str | None = None
    """The destination's host as the page prints it, where the address is opaque."""


class Search(Record, frozen=True):
    engine: str
    query: str
    results: tuple[Entry, ...]
    listed: bool = False
    """The page is on a known engine's own host, and came over HTTPS."""


class Fact(Record, frozen=True):
    """A filled slot of a card: `name` is stable, and `label` is its English caption."""

    name: str
    label: str
    values: tuple[str, ...]


class Card(Record, frozen=True):
    """The facts that a page states about itself in schema.org data."""

    template: str
    facts: tuple[Fact, ...]


class Block(Record, frozen=True, tag="block"):
    """A paragraph, heading or other unit of the main text."""

    text: str
    role: Role = "paragraph"
    level: int = 0
    """Of a heading, from 1 to 6."""
    page: int | None = None
    """The PDF page on which the block starts, from 1."""
    post: int | None = None
    """In a thread: 0 for the question, then the answers from 1."""
    author: str | None = None
    link_share: float = 0.0
    """How much of the text is inside links, from 0 to 1."""
    bold: int = 0
    """How many characters at the start are bold, as a list entry's name often is."""
    number: int | None = None
    """Of an item in a numbered list, from 1."""
    look: int = 0
    """Blocks with the same number are marked up alike, as the items of one list are."""
    doubt: float = 0.0
    """The reader's estimate, from 0 to 1, that the block is not main text after all."""
    votes: int | None = None
    """Of the post that the block is in."""
    accepted: bool = False
    """The post is marked as the thread's answer."""
    seconds: int | None = None
    """In a transcript, when the block is spoken."""
    gaps: tuple[str, ...] = ()
    """Where the page shows more than `text` has, such as a footnote mark or struck words: the last few characters
    before each such place. An empty one stands for the block's start."""


class Page(Record, frozen=True, tag="page"):
    """What reading a document gives, whatever its format."""

    blocks: tuple[Block, ...] = ()
    title: str = ""
    url: str | None = None
    kind: Kind = "article"
    format: Format = "text"
    description: str = ""
    date: str | None = None
    """Of publication, as YYYY-MM-DD."""
    declared_language: str | None = None
    """What the page claims, which is often wrong."""
    other_text: str = ""
    """What else the browser shows above the end of the blocks, a line a box. A link must not match it first."""
    card: Card | None = None
    items: tuple[Entry, ...] = ()
    search: Search | None = None
    notices: tuple[Notice, ...] = ()


Blocks = tuple[Page | Block, ...]
"""A Page as clients hold it between requests: the page's own facts first, then its blocks."""


class Document(Record, frozen=True, kw_only=True):
    """What to read: one of `html`, `text`, `data` with `content_type`, or `blocks` from an earlier reply.

    With none of them, `title` and `snippet` stand in. An empty field counts as absent.
    """

    html: str | None = None
    text: str | None = None
    data: bytes | None = None
    content_type: str | None = None
    blocks: Blocks | Absent = None
    id: str | None = None
    url: str | None = None
    title: str | None = None
    language: str | None = None
    snippet: str | None = None
    date: str | None = None
    site: str | None = None
    """In a digest, the host to go by where `url` is a search engine's opaque redirect."""


class Sentence(Record, frozen=True):
    """One of the page's own sentences, and what it takes to find it there again."""

    text: str
    index: int
    link: str | None
    prefix: str = ""
    """The end of the main text before the sentence, to tell its occurrences apart."""
    suffix: str = ""
    heading: str | None = None
    """The section's heading, where the sentence needs it or a long summary enters that section."""
    author: str | None = None
    page: int | None = None
    marks: tuple[tuple[int, int], ...] = ()
    """Where words match the query: start and end, in code points."""
    document: str | None = None
    code: str | None = None
    """The code that the sentence introduces."""
    best: bool = False
    """Of the sentences for a query, this one answers it best."""
    seconds: int | None = None
    """In a transcript, when it is spoken."""
    also: tuple[str, ...] = ()
    """In an overview, the other documents that say the same."""


class Size(Record, frozen=True):
    sentences: int
    words: int


class Summary(Record, frozen=True):
    title: str
    url: str | None
    language: str
    kind: Kind
    sentences: tuple[Sentence, ...]
    keyphrases: tuple[str, ...]
    notices: tuple[Notice, ...]
    source_size: Size
    size: Size
    outline: tuple[Sentence, ...] = ()
    """The page's own names for its items or steps, in order."""
    card: Card | None = None
    items: tuple[Entry, ...] = ()
    search: Search | None = None
    blocks: Blocks | None = None


class MainText(Record, frozen=True):
    title: str
    language: str
    kind: Kind
    text: str
    sentences: tuple[str, ...]
    blocks: Blocks
    search: Search | None = None
