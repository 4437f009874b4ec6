"""Runs an evaluation: reads the corpora, gives each record the trials that it allows, and sums them up."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import get_args

from skimlight.digests.clustering import Clustering
from skimlight.digests.context import Context
from skimlight.errors import InvalidRequestError
from skimlight.evaluation.bootstrap import tables
from skimlight.evaluation.corpus import Example, Line, Passage, at_line, read_corpus
from skimlight.evaluation.many import context_trials, overview_trials, topic_trials
from skimlight.evaluation.measures import MEASURES, counted
from skimlight.evaluation.plan import Plan
from skimlight.evaluation.results import Case, Evaluation, Trial
from skimlight.evaluation.rouge import OverReferences
from skimlight.evaluation.single import question_trials, summary_trials
from skimlight.jobs import build
from skimlight.rank import available_methods
from skimlight.summary.length import Length

_LABELLED_IN_A_SET = 100


def evaluate(
    *corpora: str | PathLike[str],
    methods: Sequence[str] = (),
    fields: Sequence[str] = (),
    contexts: Sequence[Context] = (),
    clusterings: Sequence[Clustering] = (),
    length: Length | None = None,
    rates: Sequence[float] = (),
    measures: Sequence[str] = (),
    references: OverReferences = "mean",
    as_published: bool = False,
    progress: Callable[[int, int], None] | None = None,
) -> Evaluation:
    """Compares systems on JSON Lines corpora, by every measure that the records allow or by the named `measures`.

    The systems are ranking `methods`, summaries made elsewhere that the records hold in `fields`,
    CollabSum's `contexts`, and `clusterings`; with none named, all of Skimlight's. Summaries are made
    at `length` and at each of `rates`, in percent. With `as_published`, a classic method's best sentences
    are taken as they are, fragments and repeats included. `progress` is told the records done, and their total.
    """
    everything = not (methods or fields or contexts or clusterings)
    plan = build(
        Plan,
        methods=available_methods() if everything else _distinct(methods),
        fields=_distinct(fields),
        contexts=get_args(Context) if everything else _distinct(contexts),
        clusterings=_distinct(clusterings) or get_args(Clustering),
        lengths=[*([length] if length else []), *({"percent": rate} for rate in rates)] or ["brief"],
        measures=_distinct(measures) or list(MEASURES),
        references=references,
        as_published=as_published,
    )
    paths = list(dict.fromkeys(map(Path, corpora)))
    read = {path: read_corpus(path, plan.fields) for path in paths}
    lines = [(path, line) for path, own in read.items() for line in (*own, *_labelled_sets(own))]
    file_names = Counter(path.name for path in paths)
    cases = []
    for path, line in lines:
        with at_line(path, line.number):
            trials = tuple(_trials(line, plan))
        corpus = path.name if file_names[path.name] == 1 else str(path)
        cases.append(Case(corpus, f"line {line.number}" if line.example.id is None else str(line.example.id), trials))
        if progress:
            progress(len(cases), len(lines))
    found, notes = tuple(tables(cases, plan.measures)), tuple(_notes(cases, plan))
    if not found:
        advice = "Name other systems or measures, or use a corpus with the fields that these need."
        raise InvalidRequestError("nothing-to-score", " ".join(["Nothing could be scored.", *notes, advice]))
    return Evaluation(found, notes, tuple(cases))


def _distinct(names: Sequence[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(dict.fromkeys(names))


def _trials(line: Line, plan: Plan) -> Iterator[Trial]:
    example = line.example
    if example.results:
        yield from topic_trials(line, plan)
    if plan.methods or plan.fields:
        if example.documents:
            yield from overview_trials(line, plan)
        elif example.reference_texts or example.sentence_scores or not (example.results or example.queries):
            yield from summary_trials(line, plan)
    if example.documents and plan.contexts:
        yield from context_trials(line, plan)
    if example.queries and plan.methods:
        yield from question_trials(line, plan)


def _labelled_sets(lines: list[Line]) -> list[Line]:
    """Where each document has a `label`, they are dealt into sets, to be clustered as search results are."""
    labels = {line.example.label for line in lines}
    if None in labels or len(labels) < 2:
        return []
    count, sets = math.ceil(len(lines) / _LABELLED_IN_A_SET), []
    for number in range(count):
        dealt = [line.example for line in lines[number::count]]
        results = [Passage(title=example.title, text=example.text, labels=str(example.label)) for example in dealt]
        language = dealt[0].lang if len({example.lang for example in dealt}) == 1 else None
        sets.append(Line(lines[number].number, Example(id=f"set {number + 1}", lang=language, results=results), {}))
    return sets


def _notes(cases: Sequence[Case], plan: Plan) -> Iterator[str]:
    left_out: Counter[str] = Counter()
    for case in cases:
        ranked = [trial for trial in case.trials if trial.task in ("summaries", "questions", "overviews")]
        unread = [method for method in plan.methods if any(method not in trial.outputs for trial in ranked)]
        left_out.update(f"The method {method!r} does not read the language of {{}}." for method in unread)
        if any(trial.outputs and not trial.references for trial in case.trials):
            left_out["ROUGE leaves out {} without references."] += 1
        if any(trial.task == "topics" and not trial.outputs for trial in case.trials):
            left_out["Topics are not scored for {} whose results have no labels."] += 1
    return (note.format(counted(count, "record")) for note, count in left_out.items())
