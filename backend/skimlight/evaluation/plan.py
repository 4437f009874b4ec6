"""What an evaluation is to compare, and by what."""

from collections.abc import Sequence
from typing import get_args

from skimlight.digests.clustering import Clustering
from skimlight.digests.context import Context
from skimlight.document import Record
from skimlight.errors import InvalidRequestError
from skimlight.evaluation.measures import ALL_MEASURES, MEASURES, counted
from skimlight.evaluation.rouge import OverReferences
from skimlight.jobs import build
from skimlight.rank import available_methods, ranker
from skimlight.summary.length import Length


class Plan(Record, frozen=True):
    methods: tuple[str, ...]
    fields: tuple[str, ...]
    contexts: tuple[Context, ...]
    clusterings: tuple[Clustering, ...]
    lengths: tuple[Length, ...]
    measures: tuple[str, ...]
    references: OverReferences
    as_published: bool
    """Classic methods give their best sentences as they are, without the product's selector."""

    def __post_init__(self) -> None:
        for method in self.methods:
            ranker(method)
        for measure in self.measures:
            if measure not in ALL_MEASURES:
                known = ", ".join(ALL_MEASURES)
                raise InvalidRequestError("unknown-measure", f"There is no measure {measure!r}. Use one of: {known}.")
        for field in self.fields:
            if field in self.methods:
                raise InvalidRequestError("invalid-request", f"The field {field!r} has a method's name. Rename it.")

    @property
    def named_lengths(self) -> dict[str, Length]:
        return {length_name(length): length for length in self.lengths}


def make_plan(
    methods: Sequence[str],
    fields: Sequence[str],
    contexts: Sequence[Context],
    clusterings: Sequence[Clustering],
    length: Length | None,
    rates: Sequence[float],
    measures: Sequence[str],
    references: OverReferences,
    as_published: bool,
) -> Plan:
    """The checked plan. Naming any system leaves out the summarizers that are not named."""
    everything = not (methods or fields or contexts or clusterings)
    lengths = [*([length] if length else []), *({"percent": rate} for rate in rates)]
    return build(
        Plan,
        methods=available_methods() if everything else _once(methods),
        fields=_once(fields),
        contexts=get_args(Context) if everything else _once(contexts),
        clusterings=_once(clusterings) or get_args(Clustering),
        lengths=lengths or ["brief"],
        measures=_once(measures) or list(MEASURES),
        references=references,
        as_published=as_published,
    )


def length_name(length: Length) -> str:
    if isinstance(length, str):
        return length
    if length.sentences:
        return counted(length.sentences, "sentence")
    return counted(length.words, "word") if length.words else f"{length.percent:g}%"


def _once(names: Sequence[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(dict.fromkeys(names))
