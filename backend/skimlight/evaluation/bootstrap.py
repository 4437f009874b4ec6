"""Sums up trials in tables, with confidence intervals from resampling the records."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from skimlight.evaluation.results import Case, Estimate, Row, Scores, Table, Task, Trial

_RESAMPLES = 1000
_GAIN = "gain"


def tables(cases: Sequence[Case], measures: Sequence[str]) -> Iterator[Table]:
    """One for each corpus, task and length; and where corpora share a task, one that pools them."""
    grouped: dict[tuple[str | None, Task, str | None], dict[int, list[Trial]]] = defaultdict(lambda: defaultdict(list))
    corpora: dict[Task, set[str]] = defaultdict(set)
    for pooled in (False, True):
        for number, case in enumerate(cases):
            for trial in case.trials:
                corpora[trial.task].add(case.corpus)
                if not pooled or len(corpora[trial.task]) > 1:
                    grouped[None if pooled else case.corpus, trial.task, trial.length][number].append(trial)
    for (corpus, task, length), by_record in grouped.items():
        records = list(by_record.values())
        outputs = [item for trials in records for trial in trials for item in trial.outputs.items()]
        taken = {name for _, output in outputs for name in output.scores}
        if shown := tuple(name for name in measures if name in taken):
            systems = list(dict.fromkeys(system for system, _ in outputs))
            baseline = "lead" if "lead" in systems else systems[0]
            rows = tuple(_row(system, baseline, records, shown) for system in systems)
            yield Table(corpus, task, length, len(records), shown, baseline, rows)


def _row(system: str, baseline: str, records: list[list[Trial]], measures: tuple[str, ...]) -> Row:
    def scores(trial: Trial) -> Scores:
        own, headline = trial.outputs[system].scores, measures[0]
        rival = trial.outputs[baseline].scores if system != baseline and baseline in trial.outputs else {}
        return own | {_GAIN: own[headline] - rival[headline]} if headline in own and headline in rival else own

    scored = [[scores(trial) for trial in trials if system in trial.outputs] for trials in records]
    found = estimates([record for record in scored if record], (*measures, _GAIN))
    gain = found.pop(_GAIN, None)
    return Row(system, sum(map(bool, scored)), found, gain)


def estimates(records: Sequence[Sequence[Scores]], names: Sequence[str]) -> dict[str, Estimate]:
    """Each measure's mean over the trials that have it, with a percentile interval."""
    sums = np.array([[sum(scores.get(name, 0.0) for scores in trials) for name in names] for trials in records])
    counts = np.array([[sum(name in scores for scores in trials) for name in names] for trials in records], np.float64)
    size = len(records)
    drawn = np.random.default_rng(0).multinomial(size, np.full(size, 1 / size), _RESAMPLES).astype(np.float64)
    drawn_sums, drawn_counts = drawn @ sums, drawn @ counts
    found = {}
    for column in np.flatnonzero(counts.any(axis=0)).tolist():
        some = drawn_counts[:, column] > 0
        low, high = np.quantile(drawn_sums[some, column] / drawn_counts[some, column], [0.025, 0.975])
        mean = sums[:, column].sum() / counts[:, column].sum()
        found[names[column]] = Estimate(*(round(float(value), 6) for value in (mean, low, high)))
    return found
