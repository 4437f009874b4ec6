"""The trials of many documents: their overview, each one's summary in context, and their topics."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace
from scipy.stats import entropy
from sklearn.metrics import adjusted_rand_score
from sklearn.metrics.cluster import contingency_matrix

from skimlight.digests import digest_sources
from skimlight.digests.records import Result, Source
from skimlight.evaluation.corpus import Example, Line, Passage, bad_record
from skimlight.evaluation.judge import Judge
from skimlight.evaluation.plan import Plan
from skimlight.evaluation.results import Output, Scores, Trial
from skimlight.evaluation.single import lines_of, read_passage, summaries
from skimlight.limits import DOCUMENTS


def overview_trials(line: Line, plan: Plan) -> Iterator[Trial]:
    """`auto` is the digest's overview. Any other method summarizes the documents joined end to end."""
    example, query = line.example, line.example.query or None
    documents, sources = example.documents or [], _sources(example)
    whole = read_passage(Passage(text="\n\n".join(d.text or d.snippet or "" for d in documents)), example.lang)
    judge = Judge(whole, example.reference_texts, plan)
    made = {system: judge.output_of(summary) for system, summary in line.made.items()}
    classic = replace(plan, methods=tuple(method for method in plan.methods if method != "auto"))
    for name, length in plan.named_lengths.items():
        outputs = {}
        if "auto" in plan.methods:
            outputs["auto"] = judge.output([s.text for s in digest_sources(sources, query, length).overview])
        for method, summary in summaries(whole, classic, length, query):
            outputs[method] = judge.output(lines_of(summary))
        title = query or sources[0].text.page.title
        yield Trial("overviews", name, title, whole.language, example.reference_texts, outputs | made)


def context_trials(line: Line, plan: Plan) -> Iterator[Trial]:
    """A document without references of its own is scored against those of the whole set."""
    example, query = line.example, line.example.query or None
    documents, sources = example.documents or [], _sources(example)
    references = [document.reference_texts or example.reference_texts for document in documents]
    judges = [Judge(source.text, wanted, plan) for source, wanted in zip(sources, references, strict=True)]
    for name, length in plan.named_lengths.items():
        made = {}
        for context in dict.fromkeys(("none", *plan.contexts)):
            results = digest_sources(sources, query, document_length=length, context=context).documents
            made[context] = [lines_of(result.sentences) if isinstance(result, Result) else () for result in results]
        for number, (source, judge) in enumerate(zip(sources, judges, strict=True)):
            outputs: dict[str, Output] = {
                context: judge.output(lines[number], {"changed": float(lines[number] != made["none"][number])})
                for context, lines in made.items()
            }
            yield Trial("contexts", name, source.text.page.title, source.text.language, references[number], outputs)


def topic_trials(line: Line, plan: Plan) -> Iterator[Trial]:
    """All results are clustered. Those that have labels are scored, by the first."""
    example = line.example
    results = example.results or []
    labels = {str(number): result.first_label for number, result in enumerate(results) if result.labels}
    # As in a digest, a result with nothing to read is in no topic.
    sources = [source for source in _read(results, example.lang) if source.text.sentences]
    outputs: dict[str, Output] = {}
    for clustering in plan.clusterings if labels else ():
        topics = digest_sources(sources, example.query or None, clustering=clustering).topics
        homes = {member: number for number, topic in enumerate(topics) for member in topic.documents}
        scores = cluster_scores(list(labels.values()), [homes.get(member) for member in labels])
        outputs[clustering] = Output(tuple(f"{topic.label} ({len(topic.documents)})" for topic in topics), scores)
    given = tuple(f"{label} ({count})" for label, count in Counter(labels.values()).most_common())
    yield Trial("topics", None, example.query or "", example.lang or "und", given, outputs)


def _sources(example: Example) -> list[Source]:
    sources = _read(example.documents or [], example.lang)
    for source, document in zip(sources, example.documents or [], strict=True):
        if not (source.text.sentences and (document.text or document.snippet)):
            raise bad_record(f"`documents[{source.id}]` has no `text` to summarize. Add it, or remove the document.")
    return sources


def _read(passages: Sequence[Passage], language: str | None) -> list[Source]:
    if len(passages) > DOCUMENTS:
        raise bad_record(f"A digest takes {DOCUMENTS} documents at most. Split the record.")
    return [Source(str(number), read_passage(passage, language), "article") for number, passage in enumerate(passages)]


def cluster_scores(labels: Sequence[str], topics: Sequence[int | None]) -> Scores:
    """Measures of topics against given labels. A document without a topic is a cluster of its own."""
    clusters = [-1 - place if topic is None else topic for place, topic in enumerate(topics)]
    shared = contingency_matrix(labels, clusters)
    label_sizes, cluster_sizes = shared.sum(axis=1), shared.sum(axis=0)
    best_f = (2 * shared / np.add.outer(label_sizes, cluster_sizes)).max(axis=1)
    return {
        "adjusted-rand": float(adjusted_rand_score(labels, clusters)),
        "cluster-f": float(np.average(best_f, weights=label_sizes)),
        "entropy": float(np.average(entropy(shared, base=max(2, len(label_sizes))), weights=cluster_sizes)),
        "unplaced": topics.count(None) / len(topics),
    }
