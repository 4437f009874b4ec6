"""Tells a post's quotations of other posts, which only repeat them, from what it quotes of a manual or a law."""

import re
from collections import defaultdict
from itertools import accumulate

from skimlight.read.html.metadata import letters
from skimlight.read.html.outline import Box, Outline, Run
from skimlight.read.html.posts import Post

_ATTRIBUTION = re.compile(
    r".{0,80}(?:(?:wrote|said|says|writes|schrieb|skrev|écrit|escribió|menulis|نوشته|写道)[^:：]{0,30}[:：]\W*|"
    r"发表于 ?\d.{0,20})|(?:Quote: )?(?:Originally [Pp]osted by|Quote from|Zitat von|Original Posted By) .{1,80}"
)
_SOURCE_ATTRIBUTES = ("data-quote", "data-username", "data-author", "data-post", "data-ipsquote-username")
_PROBE = 24
_REACH = 50_000
"""How many letters before and after a post are searched, so that a long thread takes no more time than its share."""
_LABEL_SIZE = 20


def without_quoted_posts(outline: Outline, posts: list[Post], words: list[list[Run]]) -> list[list[Run]]:
    """The runs of each post, without its quotations of other posts and the lines that lead into them."""
    quotations = [_quotations(post, runs) for post, runs in zip(posts, words, strict=True)]
    if not any(quotations):
        return words
    quoted = {run for boxes in quotations for runs in boxes.values() for run in runs}
    written = [letters("".join(run.text for run in runs if run not in quoted)) for runs in words]
    thread, edges = "".join(written), [0, *accumulate(map(len, written))]
    authors = {post.author for post in posts}
    dropped: set[Run] = set()
    for number, boxes in enumerate(quotations):
        start, end = edges[number : number + 2]
        others = thread[max(0, start - _REACH) : start] + thread[end : end + _REACH] if boxes else ""
        for box, runs in boxes.items():
            lead = outline.runs[max(0, runs[0].index - 1)]
            leads_in = bool(_ATTRIBUTION.fullmatch(lead.text))
            # The quoted post may be on another page. A forum names a member or a date, as in "On 4 May, Ann wrote:".
            by_member = leads_in and (lead.text.split()[0] in authors or bool(re.search(r"\d:\d\d", lead.text)))
            if by_member or _names_its_source(box, runs) or _is_found(runs, others):
                dropped.update(runs, [lead] * leads_in)
            elif len(runs) > 1:
                dropped.update(run for run in (runs[0], runs[-1]) if _is_control(run))
    return [[run for run in runs if run not in dropped] for runs in words]


def _quotations(post: Post, runs: list[Run]) -> dict[Box | Run, list[Run]]:
    """The runs of each outermost quotation."""
    found: defaultdict[Box | Run, list[Run]] = defaultdict(list)
    for run in runs:
        boxes = [box for box in post.boxes_around(run) if box.tag == "blockquote" or "quote" in box.hints]
        if boxes or "quote" in run.hints:
            found[boxes[-1] if boxes else run].append(run)
    return found


def _names_its_source(box: Box | Run, runs: list[Run]) -> bool:
    """Whether the forum has marked it as a member's words."""
    lines = [run.text for run in runs[:2]]
    if isinstance(box, Box):
        if any(map(box.node.attrs.get, _SOURCE_ATTRIBUTES)):
            return True
        lines += [" ".join(node.text().split()) for node in box.node.css("cite")[:1]]
    return any(map(_ATTRIBUTION.fullmatch, lines))


def _is_found(runs: list[Run], others: str) -> bool:
    """A quotation is often trimmed, so its start, middle and end are each looked for."""
    text = letters(max(runs, key=lambda run: run.size).text)
    last = max(0, len(text) - _PROBE)
    return any(text[start : start + _PROBE] in others for start in {0, last // 2, last})


def _is_control(run: Run) -> bool:
    """Such as "Quote:" above it, and "Click to expand" below."""
    return run.size < _LABEL_SIZE and run.box.tag not in ("p", "li", "pre")
