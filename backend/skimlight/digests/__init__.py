"""Makes a Digest of many Texts: their topics, a summary of each in its context, and one overview."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import asdict, replace

from skimlight.digests.clustering import Clustering, cluster
from skimlight.digests.collection import Collection
from skimlight.digests.facets import country_of, site_of
from skimlight.digests.records import Digest, Result, Source, Topic
from skimlight.digests.vectors import tfidf
from skimlight.summary import summarize_text
from skimlight.summary.length import Length


def digest_sources(
    sources: Sequence[Source],
    query: str | None = None,
    length: Length = "brief",
    document_length: Length = "very-brief",
    clustering: Clustering = "auto",
) -> Digest:
    if not sources:
        return Digest((), (), ())
    collection = Collection([source.text for source in sources], query)
    results = []
    for source in sources:
        summary = summarize_text(source.text, document_length, query)
        summary = replace(summary, sentences=tuple(replace(s, document=source.id) for s in summary.sentences))
        site, date = site_of(summary.url), source.text.page.date
        results.append(
            Result(
                **asdict(summary),
                id=source.id,
                site=site,
                country=country_of(site),
                type=source.type,
                date=date,
                category=None,
            )
        )
    groups = cluster(collection, list(range(len(sources))), clustering)
    weights, keys = tfidf(collection.counts), list(collection.vocabulary)
    topics = tuple(
        Topic(
            keys[int(np.argmax(weights[group].sum(axis=0) * ~collection.is_asked))],
            tuple(sources[member].id for member in group),
            results[group[0]].sentences[:1],
        )
        for group in groups
    )
    leading = [topic.summary for topic in topics] or [result.sentences[:1] for result in results]
    return Digest(tuple(s for part in leading[:3] for s in part), topics, tuple(results))
