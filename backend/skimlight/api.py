"""The Python interface. Each function returns what the matching HTTP route does, as frozen objects."""

import re
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path

from msgspec.structs import replace

from skimlight.digests.clustering import Clustering
from skimlight.digests.records import Digest
from skimlight.document import Document, Style, Summary
from skimlight.errors import InvalidRequestError
from skimlight.jobs import build
from skimlight.jobs.digest import digest_loaded
from skimlight.jobs.rewrite import RewriteJob
from skimlight.jobs.single import SummaryJob
from skimlight.rewriting.abstract import Rewrite
from skimlight.rewriting.prompt import RewriteStyle
from skimlight.rewriting.settings import configured_model
from skimlight.sources import load_file
from skimlight.summary.length import LengthName

Input = str | bytes | PathLike[str] | Document | Mapping[str, object]
"""The text or HTML itself, a file's bytes or path, or a Document or its fields."""
AnyLength = LengthName | Mapping[str, float]

_WHOLE_PAGE = re.compile(r"(?i)\ufeff?\s*<(!doctype html|html)\b")
_ONLY_AN_ADDRESS = re.compile(r"(?i)https?://[!-~]+\s*|[\w./\\:~-]+\.(html?|pdf|docx|epub|md|mhtml?|srt|txt|vtt)")


def summarize(
    source: Input,
    *,
    length: AnyLength = "brief",
    query: str | None = None,
    method: str = "auto",
    style: Style = "indicative",
    language: str | None = None,
    answer_model: bool = True,
) -> Summary:
    """The source's own sentences, in page order. `length` is a name, or such as `{"words": 80}`."""
    document = _document(source, language)
    options = {"length": length, "query": query, "method": method, "style": style, "answer_model": answer_model}
    return build(SummaryJob, document=document, **options).run()


def digest(
    sources: Iterable[Input],
    *,
    query: str | None = None,
    length: AnyLength | None = None,
    document_length: AnyLength | None = None,
    categories: Mapping[str, Iterable[Input]] | None = None,
    only: Mapping[str, object] | None = None,
    clustering: Clustering = "auto",
    method: str = "auto",
    answer_model: bool = True,
) -> Digest:
    """A summary of each source, their topics and one overview. `categories` maps a name to its examples."""
    if not isinstance(categories := categories or {}, Mapping):
        raise InvalidRequestError("invalid-request", "Pass `categories` as a mapping from each name to its examples.")
    named = [{"name": name, "examples": [*map(_document, _several(given))]} for name, given in categories.items()]
    lengths = {"length": length, "document_length": document_length}
    options = {"only": only, "clustering": clustering, "method": method, "answer_model": answer_model}
    return digest_loaded(_several(sources), _document, query=query, categories=named, **lengths, **options)


def rewrite(
    source: Input,
    *,
    length: AnyLength = "brief",
    style: RewriteStyle = "indicative",
    model_url: str | None = None,
    model: str | None = None,
) -> Rewrite:
    """An abstract by a local language model: the one named, or else the configuration file's."""
    job = build(RewriteJob, document=_document(source), length=length, style=style)
    return job.run(configured_model(model_url, model))


def _several(sources: Iterable[Input]) -> list[Input]:
    if isinstance(sources, str | bytes | Mapping) or not isinstance(sources, Iterable):
        raise InvalidRequestError("invalid-request", "A digest and a category each take a list of sources, not one.")
    return list(sources)


def _document(source: Input, language: str | None = None) -> Document:
    if isinstance(source, str):
        # A string may be a stranger's, so it never makes Skimlight open a file or an address.
        if _ONLY_AN_ADDRESS.fullmatch(source):
            advice = "A string is taken as the text itself. For a file or an address, pass skimlight.load(source)."
            raise InvalidRequestError("invalid-request", advice)
        source = Document(html=source) if _WHOLE_PAGE.match(source) else Document(text=source)
    elif isinstance(source, PathLike):
        source = load_file(Path(source))
    elif isinstance(source, bytes):
        source = Document(data=source)
    elif isinstance(source, Mapping):
        source = build(Document, **{str(name): value for name, value in source.items()})
    elif not isinstance(source, Document):
        advice = "Pass a string, bytes, a Path, a Document or its fields."
        raise InvalidRequestError("invalid-request", f"A source cannot be of type {type(source).__name__}. {advice}")
    return replace(source, language=language) if language else source
