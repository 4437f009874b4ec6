"""The default clustering: groups whose members are more alike than two documents usually are."""

import numpy as np

from skimlight.language.terms import Bools, Floats, Ints

_USUAL_LIKENESS_TIMES = 1.5
_ROUNDS = 10


def link(alike: Floats, comparable: Bools, least: float) -> Ints:
    """Each document's group. Average linkage finds the groups, and then documents move to where they fit best.

    What is usual is taken from the `comparable` pairs, and is never below `least`.
    """
    count = len(alike)
    # Among few documents, the pairs within a topic are much of the mean, so the bar is set lower.
    bar = _USUAL_LIKENESS_TIMES * (1 - 3 / (count + 1)) * alike[comparable].sum() / max(comparable.sum(), 1)
    surplus = alike - max(bar, least)
    np.fill_diagonal(surplus, 0)
    return _settled(_merged(surplus.copy()), surplus)


def _merged(surplus: Floats) -> Ints:
    groups, sizes = np.arange(len(surplus)), np.ones(len(surplus))
    np.fill_diagonal(surplus, -np.inf)
    # A merger never raises a row's best, so a stale bound is safe and only the highest is checked.
    bounds = surplus.max(axis=1)
    while bounds[first := int(bounds.argmax())] > 0:
        second = int(surplus[first].argmax())
        if surplus[first, second] >= bounds[first]:
            mean = (sizes[first] * surplus[first] + sizes[second] * surplus[second]) / (sizes[first] + sizes[second])
            surplus[first] = surplus[:, first] = mean
            surplus[second] = surplus[:, second] = bounds[second] = -np.inf
            sizes[first] += sizes[second]
            groups[groups == second] = first
        bounds[first] = surplus[first].max()
    return groups


def _settled(groups: Ints, surplus: Floats) -> Ints:
    for _ in range(_ROUNDS):
        before = groups.copy()
        for document, row in enumerate(surplus):
            pull = np.round(np.bincount(groups, row, len(groups)), 9)
            if pull.max() > pull[groups[document]]:
                groups[document] = pull.argmax()
        if (groups == before).all():
            break
    return groups
