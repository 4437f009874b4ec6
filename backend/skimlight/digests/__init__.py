"""Makes a Digest of many Texts: their topics, a summary of each in its context, and one overview."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

import numpy as np
from msgspec.structs import asdict, replace

from skimlight.answer.ranking import Ranking, rank_passages
from skimlight.answer.summary import NO_MATCH, focused
from skimlight.cancellation import stop_if_cancelled
from skimlight.digests.answers import Answer, best_answers, is_subject, titled_pages
from skimlight.digests.categories import file_under
from skimlight.digests.clustering import Clustering, cluster
from skimlight.digests.collection import Collection
from skimlight.digests.context import BEST_CONTEXT, Context, in_context
from skimlight.digests.coverage import COMPARED_UP_TO
from skimlight.digests.duplicates import originals
from skimlight.digests.filters import country_of, date_of
from skimlight.digests.labels import labels
from skimlight.digests.mentions import mentions
from skimlight.digests.overview import Overview
from skimlight.digests.records import Digest, Result, Source, Topic
from skimlight.document import Notice, Sentence, Summary
from skimlight.errors import InvalidRequestError
from skimlight.language import Text
from skimlight.language.terms import Floats
from skimlight.rank import auto, ranker
from skimlight.rank.auto.variety import with_variety
from skimlight.rank.protocol import Goal, best_first
from skimlight.summary import summarize_text
from skimlight.summary.length import Length, goal_for
from skimlight.summary.links import cite_all
from skimlight.summary.outline import outline_of

_NO_MATCH = replace(NO_MATCH, message="No result matches those words, so this is an overview of all of them.")
_FEWEST_WORDS = 8  # that are worth filling
_TINY = 2  # sentences, as in most snippets, which are not worth the time that ranking takes


def digest_sources(
    sources: Sequence[Source],
    query: str | None = None,
    length: Length = "brief",
    document_length: Length = "very-brief",
    categories: Mapping[str, Sequence[Source]] | None = None,
    clustering: Clustering = "auto",
    context: Context = BEST_CONTEXT,
    method: str = "auto",
    use_model: bool = True,
) -> Digest:
    """The sources are in the order of their rank, and each has at least one sentence."""
    if not sources:
        return Digest((), (), ())
    collection = Collection(sources, query)
    original_of = originals(collection)
    members = sorted(set(original_of))
    grouping = cluster(collection, members, clustering)
    scores, refusals = zip(*(_scores(source.text, method, document_length) for source in sources), strict=True)
    importance = in_context(collection, np.concatenate(scores), grouping.contexts if method == "auto" else [], context)

    ranking = rank_passages([sources[member].text for member in members], query, use_model) if query else None
    is_question = bool(ranking and not is_subject(collection, ranking))
    on_query = titled_pages(collection) & (not is_question)
    overview = Overview(collection, grouping, importance, length, on_query)
    searches = dict(zip(members, ranking.searches, strict=True)) if ranking else {}
    results = []
    for number, (source, category) in enumerate(zip(sources, file_under(sources, categories or {}), strict=True)):
        stop_if_cancelled()
        text, own = source.text, importance[collection.rows([number])]
        goal = goal_for(document_length, text.terms.sizes)
        order = with_variety(text, goal, own) if method == "auto" else best_first(own)
        summary = summarize_text(text, document_length, ranking=order)
        if query and not (text.page.search or on_query[number]):
            search = searches.get(number) or rank_passages([text], query, use_model=False).searches[0]
            prior = () if is_question and method == "auto" else best_first(own)
            summary = focused(summary, search, document_length, prior)
        summary = replace(summary, notices=summary.notices + refusals[number])
        results.append(_result(source, summary, category, sources[original_of[number]]))

    def with_copies(topic: set[int]) -> tuple[str, ...]:
        return tuple(source.id for source, original in zip(sources, original_of, strict=True) if original in topic)

    answers = best_answers(collection, overview, ranking, members) if ranking and is_question else []
    sentences = _overview_sentences(collection, overview, answers, set(members))
    topics = zip(labels(collection, grouping.topics), grouping.topics, overview.topic_summaries, strict=True)
    return Digest(
        sentences,
        tuple(Topic(label, with_copies(set(topic)), tuple(_cited(collection, rows))) for label, topic, rows in topics),
        tuple(results),
        mentions(collection, {member: outline_of(sources[member].text) for member in members}),
        _notices(ranking, is_question) if ranking and sentences else (),
    )


def _scores(text: Text, method: str, length: Length) -> tuple[Floats, tuple[Notice, ...]]:
    """Each sentence's score by the method. Where that refuses the language, those of the default, and its reason."""
    stop_if_cancelled()
    goal = goal_for(length, text.terms.sizes)
    if method == "auto":
        is_tiny = len(text.sentences) <= _TINY and text.page.format == "html"
        return np.ones(len(text.sentences)) if is_tiny else auto.scores(text, goal), ()
    try:
        return 5 / (5 + np.argsort(list(ranker(method)(text, goal)))), ()
    except InvalidRequestError as error:
        return auto.scores(text, goal), (Notice(error.code, error.detail),)


def _overview_sentences(
    collection: Collection, overview: Overview, answers: list[Answer], members: set[int]
) -> tuple[Sentence, ...]:
    """The answers and then what best fills the length, each with those of the `members` that say the same."""
    sentences, rows, goal = [answer.sentence for answer in answers], [answer.row for answer in answers], overview.goal
    left = Goal(max(goal.sentences - len(rows), 1), goal.words and goal.words - sum(answer.words for answer in answers))
    if not rows or (len(rows) < goal.sentences if left.words is None else left.words >= _FEWEST_WORDS):
        rest = overview.sentences(left, [row for row in rows if row is not None])
        rows += rest
        sentences += _cited(collection, rest)
    supporters = (
        [] if row is None or place >= COMPARED_UP_TO else overview.agreement.supporters(row)
        for place, row in enumerate(rows)
    )
    return tuple(
        replace(sentence, also=tuple(collection.sources[other].id for other in others if other in members))
        for sentence, others in zip(sentences, supporters, strict=True)
    )


def _notices(ranking: Ranking, is_question: bool) -> tuple[Notice, ...]:
    if not ranking.best:
        return (_NO_MATCH, *ranking.damage)
    return ranking.notices if is_question else ranking.damage


def _cited(collection: Collection, rows: list[int]) -> Iterator[Sentence]:
    for owner, places in groupby(map(collection.place, rows), key=lambda place: place[0]):
        for sentence in cite_all(collection.texts[owner], [index for _, index in places]):
            yield replace(sentence, document=collection.sources[owner].id)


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
