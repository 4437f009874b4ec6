"""Continuous LexRank (Erkan and Radev, 2004), with CollabSum's redundancy step."""

from collections.abc import Iterator

from skimlight.language import Text
from skimlight.rank.graph import CosineGraph
from skimlight.rank.protocol import Goal


def rank(text: Text, _goal: Goal) -> Iterator[int]:
    graph = CosineGraph(text.terms.unit)
    return graph.without_repeats(graph.pagerank())
