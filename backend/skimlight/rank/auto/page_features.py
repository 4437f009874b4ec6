"""What only a page tells of its sentences: roles, headings, sections, its description and a thread's posts."""

import re

import numpy as np
from numpy.typing import ArrayLike

from skimlight.language import Text
from skimlight.language.arrays import changes, following, is_in, preceding
from skimlight.language.cues import has_cue
from skimlight.language.endings import is_question
from skimlight.language.figures import CURRENCY_SIGNS
from skimlight.language.terms import Floats, Ints, Shape, sums
from skimlight.rank.auto.text_features import log_ranks, share_of_best

_START = 40  # characters
_DESCRIPTION = 500  # characters
_MOST_NOTICES = 6  # sentences
_CURRENCY = re.compile(f"[{CURRENCY_SIGNS}]")
_ROLES = {"standfirst": 1, "item": 2, "quote": 3, "code": 4}


def page_columns(text: Text) -> list[ArrayLike]:
    """Features with a value for each sentence, or one for all."""
    parts = (_of_blocks, _of_sections, _of_title, _of_posts, _of_prices)
    return [column for part in parts for column in part(text)]


def _of_blocks(text: Text) -> list[ArrayLike]:
    blocks, numbers = text.page.blocks, text.block_numbers
    roles = np.array([*(_ROLES.get(block.role, 0) for block in blocks), 0])
    return [
        *(roles[numbers] == _ROLES[role] for role in ("standfirst", "item", "quote")),
        np.array([block.link_share for block in blocks])[numbers],
        np.sqrt([block.doubt for block in blocks])[numbers],
        np.array([block.bold for block in blocks])[numbers] > 0,
        roles[numbers + 1] == _ROLES["code"],
        np.log1p(numbers),
        following(changes(numbers), True),
        # Plain text has no markup to set its introduction apart, so its place counts for more.
        (text.page.format == "text") * (numbers == numbers[0]),
        (text.page.format == "text") / np.arange(1, len(numbers) + 1),
    ]


def _of_sections(text: Text) -> list[ArrayLike]:
    terms = text.terms
    opens = changes(text.sections)
    starts, firsts, sections = text.sections[opens], opens.nonzero()[0], opens.cumsum() - 1
    sizes = np.bincount(sections)
    headings = [text.page.blocks[start].text if start >= 0 else "" for start in starts.tolist()]
    headings = ["" if heading == text.page.title else heading for heading in headings]
    rows, heading_terms = terms.lookup_rows(headings)
    content = ~terms.is_stop[heading_terms]
    rows, heading_terms = rows[content], heading_terms[content]
    heading_sizes = np.bincount(rows, minlength=len(headings)) + 1
    title = terms.lookup(text.page.title)
    titled = sums(rows, terms.among(title)[heading_terms], len(headings))
    cells, width = terms.cells, len(terms.vocabulary)
    repeats_heading = is_in(sections[cells.rows] * width + cells.terms, rows * width + heading_terms)
    by_section = [
        [bool(heading) for heading in headings],
        [is_question(heading) for heading in headings],
        [heading[:1].isdigit() for heading in headings],
        [has_cue(heading[:_START], "sums_up", terms.language) for heading in headings],
        titled / heading_sizes,
        titled / (1 + np.count_nonzero(~terms.is_stop[title])),
        np.log(sizes),
        np.log1p(np.arange(len(sizes))),
        1 / (len(sizes) - np.arange(len(sizes))),
    ]
    depth = np.arange(len(sections)) - firsts[sections]
    return [
        *np.array(by_section)[:, sections],
        np.log1p(depth),
        depth == 0,
        depth == sizes[sections] - 1,
        sums(cells.rows, repeats_heading, len(sections)) / heading_sizes[sections],
        share_of_best(terms.share_held(heading_terms)),
    ]


def _of_title(text: Text) -> list[ArrayLike]:
    """How each sentence stands to the title and the description."""
    terms, count = text.terms, len(text.sentences)
    title, description = terms.lookup(text.page.title), terms.lookup(text.page.description[:_DESCRIPTION])
    titled, described = terms.share_held(title), terms.share_held(description)
    is_early_word = np.arange(len(terms.word_rows)) - (np.cumsum(terms.sizes) - terms.sizes)[terms.word_rows] < 3
    is_title_word = (terms.among(title) & ~terms.is_stop)[terms.word_terms]
    opens_with_title = sums(terms.word_rows, is_early_word & is_title_word, count)
    after_question = preceding(text.fitness.asking)
    return [
        described,
        described / max(described.max(), 0.1),
        sums(terms.word_rows, terms.among(description)[terms.word_terms], count) / np.maximum(terms.sizes, 1),
        _lead_over_earlier(titled),
        log_ranks(titled),
        preceding(titled),
        _lead_over_earlier(described),
        opens_with_title,
        # An encyclopedia or a manual opens by saying what its short title is.
        ((opens_with_title > 0) & (np.cumsum(opens_with_title > 0) == 1)) / max(1, len(title)),
        after_question,
        after_question * preceding(titled),
    ]


def _of_prices(text: Text) -> list[ArrayLike]:
    """Where the title asks what something costs, whether each sentence has a figure, and whether that is a price."""
    terms = text.terms
    if not has_cue(text.page.title, "costs", terms.language):
        return [0] * 3
    has_figure = sums(terms.word_rows, terms.token_shapes[terms.word_tokens] == Shape.DIGIT, len(terms.sizes)) > 0
    has_price = has_figure & np.array([bool(_CURRENCY.search(sentence)) for sentence in text.sentences])
    return [has_figure, has_price, has_price / has_price.cumsum().clip(1)]


def _lead_over_earlier(values: Floats) -> Floats:
    best_so_far: Floats = np.maximum.accumulate(values)
    return values - preceding(best_so_far)


def _post_numbers(text: Text) -> Ints:
    """For each sentence, its post's place among those that have sentences. All are 0 where there is no thread."""
    if text.page.kind != "thread":
        return np.zeros(len(text.sentences), np.intp)
    posts = np.array([block.post or 0 for block in text.page.blocks], np.intp)[text.block_numbers]
    # A notice from the forum may stand above the question.
    top = range(min(len(posts), _MOST_NOTICES))
    first = next((index for index in top if text.block(index).author or text.fitness.is_fit(index)), 0)
    posts[:first] = posts[first]
    return np.cumsum(changes(posts), dtype=np.intp) - 1


def _of_posts(text: Text) -> list[ArrayLike]:
    if text.page.kind != "thread":
        return [0] * 13
    terms, posts = text.terms, _post_numbers(text)
    firsts = np.flatnonzero(changes(posts))
    heads = [text.block(first) for first in firsts.tolist()]
    votes = np.array([0, *(max(head.votes or 0, 0) for head in heads[1:])])
    with_code = {block.post for block in text.page.blocks if block.role == "code"}
    bearing = terms.share_held(terms.word_terms[posts[terms.word_rows] == 0]) * (posts > 0)
    titled = share_of_best(terms.share_held(terms.lookup(text.page.title)))
    by_post = [
        np.log1p(sums(posts, terms.sizes)),
        votes / votes.max(initial=1),
        [head.accepted for head in heads],
        [bool(head.author) and head.author == heads[0].author for head in heads],
        [head.post in with_code for head in heads],
    ]
    return [
        posts == 0,
        # The model is linear, so what counts differently in the question and in a reply needs columns of its own.
        *(part * column for part in (posts == 0, posts > 0) for column in (text.fitness.asking, titled)),
        np.log1p(posts),
        np.log1p(np.arange(len(posts)) - firsts[posts]),
        share_of_best(bearing),
        *np.array(by_post)[:, posts],
    ]
