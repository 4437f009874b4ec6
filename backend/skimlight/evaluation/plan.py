"""What an evaluation is to compare, and by what."""

from skimlight.digests.clustering import Clustering
from skimlight.digests.context import Context
from skimlight.document import Record
from skimlight.errors import InvalidRequestError
from skimlight.evaluation.measures import ALL_MEASURES, counted
from skimlight.evaluation.rouge import OverReferences
from skimlight.rank import ranker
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


def length_name(length: Length) -> str:
    if isinstance(length, str):
        return length
    if length.sentences:
        return counted(length.sentences, "sentence")
    return counted(length.words, "word") if length.words else f"{length.percent:g}%"
