"""The names of the measures, in the order that tables show them, and how a table is put into words."""

from skimlight.evaluation.results import Estimate, Table

MEASURES = {
    "rouge-1": "F of the words shared with the references",
    "rouge-2": "F of the word pairs shared with the references",
    "rouge-l": "F of the longest sequence of words shared with the references",
    "task-success": "How often the summary made for a question holds its answer",
    "adjusted-rand": "Adjusted Rand index between the topics and the labels",
    "cluster-f": "Each label's F with the topic that matches it best, weighted by size",
    "entropy": "How mixed the labels are within a topic; lower is better",
    "unplaced": "The share of labelled documents that are in no topic",
    "sentence-f": "F against the sentences that at least half of the people picked",
    "sentence-precision": "The share of the summary's sentences that people picked",
    "sentence-recall": "The share of people's picks that the summary holds",
    "relative-utility": "People's votes for the chosen sentences, less for repeats, over the best possible",
    "spearman": "Spearman's rho between the method's order of sentences and people's",
    "kendall": "Kendall's tau-b between the method's order of sentences and people's",
    "retention": "The share of the source's TF-IDF weight whose terms the summary keeps",
    "compression": "The summary's words over the source's",
    "cosine-reference": "Cosine of stemmed term counts, to the references",
    "cosine-source": "Cosine of stemmed term counts, to the source",
    "lsa-reference": "Cosine to the references, in the source's latent space",
    "lsa-source": "Cosine to the source, in its latent space",
    "coherence": "Mean cosine of neighbouring sentences",
    "source-coherence": "The same, in the source",
    "dangling": "The share of sentences that lean on one left out; lower is better",
    "source-dangling": "The share of the source's sentences that would dangle alone",
    "changed": "How often context changes a document's summary",
}
ROUGE_PARTS = {
    f"rouge-{kind}-{part}": f"The {part} behind rouge-{kind}" for kind in "12l" for part in ("precision", "recall")
}
"""Taken only when asked for by name."""
ALL_MEASURES = MEASURES | ROUGE_PARTS

SCALE = "Figures are times 100, with 95% bootstrap intervals in brackets."


def heading(table: Table) -> str:
    length = f" at {table.length}" if table.length else ""
    return f"{table.corpus or 'All corpora'}: {table.task}{length}, {counted(table.records, 'record')}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def cells(table: Table) -> list[list[str]]:
    """The table as text, from its header down. The paired gain stands beside the headline measure."""
    gain = [f"vs {table.baseline}"] if len(table.rows) > 1 else []
    lines = [["", table.measures[0], *gain, *table.measures[1:]]]
    for row in table.rows:
        name = row.system if row.records == table.records else f"{row.system} ({counted(row.records, 'record')})"
        first, *others = (_figure(row.scores.get(measure)) for measure in table.measures)
        lines.append([name, first, *(_figure(row.gain, sign="+") for _ in gain), *others])
    return lines


def _figure(estimate: Estimate | None, sign: str = "") -> str:
    if estimate is None:
        return ""
    mean, low, high = (f"{100 * value:{sign}z.1f}" for value in (estimate.mean, estimate.low, estimate.high))
    return mean if low == high else f"{mean} [{low}, {high}]"
