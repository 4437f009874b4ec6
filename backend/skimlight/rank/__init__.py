"""The ranking methods: one module each, whose `rank` function follows the Ranker protocol."""

from importlib import import_module

from skimlight.errors import InvalidRequestError
from skimlight.rank.protocol import Ranker

METHODS = ("auto", "lead")


def ranker(method: str) -> Ranker:
    if method not in METHODS:
        raise InvalidRequestError("unknown-method", f"There is no method {method!r}. Use one of: {', '.join(METHODS)}.")
    found: Ranker = import_module(f"skimlight.rank.{method}").rank
    return found
