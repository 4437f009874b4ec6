"""Summaries of any page in its own sentences, made on this computer."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from skimlight.api import digest, rewrite, summarize
    from skimlight.digests.records import Digest, Failure
    from skimlight.document import Document, Sentence, Summary
    from skimlight.errors import SkimlightError
    from skimlight.evaluation.results import Evaluation
    from skimlight.evaluation.run import evaluate
    from skimlight.rewriting.abstract import Rewrite
    from skimlight.sources import load

__version__ = "0.2.0"
__all__ = [
    "Digest",
    "Document",
    "Evaluation",
    "Failure",
    "Rewrite",
    "Sentence",
    "SkimlightError",
    "Summary",
    "digest",
    "evaluate",
    "load",
    "rewrite",
    "summarize",
]

_HOMES = {
    "api": ("digest", "rewrite", "summarize"),
    "digests.records": ("Digest", "Failure"),
    "document": ("Document", "Sentence", "Summary"),
    "errors": ("SkimlightError",),
    "evaluation.results": ("Evaluation",),
    "evaluation.run": ("evaluate",),
    "rewriting.abstract": ("Rewrite",),
    "sources": ("load",),
}


def __getattr__(name: str) -> object:
    """Imports a name on first use, so that the launcher and the small commands start without numpy."""
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"skimlight.{module}"), name)
    raise AttributeError(f"module 'skimlight' has no attribute {name!r}")
