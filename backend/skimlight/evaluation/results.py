"""What an evaluation gives. Scores run from 0 to 1; correlations and gains can be negative."""

from typing import Literal

from skimlight.document import Record

Task = Literal["summaries", "questions", "overviews", "contexts", "topics"]
Scores = dict[str, float]


class Output(Record, frozen=True):
    """What one system made: a summary's sentences, or its topics' labels."""

    lines: tuple[str, ...]
    scores: Scores


class Trial(Record, frozen=True):
    """One thing asked of every system: a text, a question about it, or a set of documents."""

    task: Task
    length: str | None
    title: str
    language: str
    references: tuple[str, ...]
    outputs: dict[str, Output]


class Case(Record, frozen=True):
    """The trials of one record. They are not independent, so the bootstrap draws them together."""

    corpus: str
    id: str
    trials: tuple[Trial, ...]


class Estimate(Record, frozen=True):
    """A mean, and its 95% bootstrap interval."""

    mean: float
    low: float
    high: float


class Row(Record, frozen=True):
    system: str
    records: int
    """Fewer than the table's, where the system does not read every language."""
    scores: dict[str, Estimate]
    gain: Estimate | None
    """The table's headline measure less the baseline's, on the records that both have."""


class Table(Record, frozen=True):
    corpus: str | None
    """None where the records of all corpora are pooled."""
    task: Task
    length: str | None
    records: int
    measures: tuple[str, ...]
    """The first is the headline."""
    baseline: str
    rows: tuple[Row, ...]


class Evaluation(Record, frozen=True):
    tables: tuple[Table, ...]
    notes: tuple[str, ...]
    """What was left out, and why."""
    cases: tuple[Case, ...] = ()
