"""The ranking methods: one module each, imported when first used, with a function that is a Ranker."""

from importlib import import_module
from importlib.util import find_spec

from skimlight.errors import InvalidRequestError
from skimlight.rank.protocol import Ranker

METHODS = (
    "auto",
    "lead",
    "luhn",
    "tfidf",
    "relevance",
    "relevance-inner",
    "relevance-jaccard",
    "kmeans",
    "entities",
    "lexrank",
)
"""`name` is the function `rank` of that module, and `name-variant` is its `rank_variant`."""

_EXTRAS = {"entities": ("textblob", "rjieba")}


def available_methods() -> tuple[str, ...]:
    """The methods, less those whose extra is not installed. Imports none of them."""
    return tuple(filter(_is_installed, METHODS))


def ranker(method: str) -> Ranker:
    if method not in METHODS:
        known = ", ".join(available_methods())
        raise InvalidRequestError("unknown-method", f"There is no method {method!r}. Use one of: {known}.")
    if not _is_installed(method):
        commands = f'`.venv/bin/pip install -e ".[{method}]"` or `pipx install --force ".[{method}]"`'
        advice = f"In Skimlight's source folder, run {commands}, and restart the backend."
        raise InvalidRequestError("method-not-installed", f"The method {method!r} needs an extra. {advice}")
    module, _, variant = method.partition("-")
    found: Ranker = getattr(import_module(f"skimlight.rank.{module}"), f"rank_{variant}" if variant else "rank")
    return found


def _is_installed(method: str) -> bool:
    return all(map(find_spec, _EXTRAS.get(method, ())))
