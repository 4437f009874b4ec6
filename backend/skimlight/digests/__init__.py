"""Makes a Digest of many Texts: their topics, a summary of each in its context, and one overview."""

from collections.abc import Mapping, Sequence
from itertools import groupby

import numpy as np
from msgspec.structs import asdict, replace

from skimlight.digests.categories import file_under
from skimlight.digests.clustering import Clustering, cluster
from skimlight.digests.collection import Collection
from skimlight.digests.context import BEST_CONTEXT, Context, in_context
from skimlight.digests.duplicates import originals
from skimlight.digests.filters import country_of, date_of
from skimlight.digests.labels import labels
from skimlight.digests.overview import Overview
from skimlight.digests.records import Digest, Result, Source, Topic
from skimlight.document import Sentence, Summary
from skimlight.rank import auto
from skimlight.summary import summarize_text
from skimlight.summary.length import Length, goal_for
from skimlight.summary.links import cite_all


def digest_sources(
    sources: Sequence[Source],
    query: str | None = None,
    length: Length = "brief",
    document_length: Length = "very-brief",
    categories: Mapping[str, Sequence[Source]] | None = None,
    clustering: Clustering = "auto",
    context: Context = BEST_CONTEXT,
    method: str = "auto",
) -> Digest:
    """The sources are in the order of their rank, and each has at least one sentence."""
    if not sources:
        return Digest((), (), ())
    texts = [source.text for source in sources]
    collection = Collection(sources, query)
    original_of = originals(collection)
    grouping = cluster(collection, sorted(set(original_of)), clustering)

    alone = np.concatenate([auto.scores(text, goal_for(document_length, text.terms.sizes)) for text in texts])
    worth = collection.scaled_by_text(in_context(collection, alone, grouping.contexts, context))
    summaries = [
        summarize_text(text, document_length, query, method, worth=own)
        for text, own in zip(texts, np.split(worth, collection.starts[1:-1]), strict=True)
    ]
    results = tuple(
        _result(source, summary, category, sources[original])
        for source, summary, category, original in zip(
            sources, summaries, file_under(sources, categories or {}), original_of, strict=True
        )
    )

    def cited(rows: list[int]) -> tuple[Sentence, ...]:
        return tuple(
            replace(sentence, document=sources[owner].id)
            for owner, places in groupby(map(collection.place, rows), key=lambda place: place[0])
            for sentence in cite_all(texts[owner], [index for _, index in places])
        )

    def with_copies(topic: set[int]) -> tuple[str, ...]:
        return tuple(source.id for source, original in zip(sources, original_of, strict=True) if original in topic)

    overview = Overview(collection, grouping, worth, length)
    names = labels(collection, grouping.topics) if grouping.topics else []
    topics = zip(names, grouping.topics, overview.topic_summaries, strict=True)
    return Digest(
        cited(overview.sentences()),
        tuple(Topic(label, with_copies(set(topic)), cited(rows)) for label, topic, rows in topics),
        results,
    )


def _result(source: Source, summary: Summary, category: str | None, original: Source) -> Result:
    sentences = tuple(replace(sentence, document=source.id) for sentence in summary.sentences)
    return Result(
        **asdict(replace(summary, sentences=sentences)),
        id=source.id,
        site=source.site,
        country=country_of(source.site),
        type=source.type,
        date=date_of(source.text.page),
        category=category,
        duplicate_of=None if original is source else original.id,
    )
