"""Tells a post's quotations of other posts, which only repeat them, from what it quotes of a manual or a law."""

import re
from collections import defaultdict
from itertools import accumulate, takewhile

from skimlight.read.html.dom.outline import Box, Line, Outline
from skimlight.read.html.threads.posts import Post
from skimlight.read.html.wording import says
from skimlight.read.tidy import letters, tidy

_SOURCE_ATTRIBUTES = ("data-quote", "data-username", "data-author", "data-post", "data-ipsquote-username")
_PROBE = 24
_REACH = 50_000
"""How many letters before and after a post are searched, so that a long thread takes no more time than its share."""
_LABEL_SIZE = 20


def without_quoted_posts(outline: Outline, posts: list[Post], words: list[list[Line]]) -> list[list[Line]]:
    """The lines of each post, without its quotations of other posts and the lines that lead into them."""
    quotations = [_quotations(post, lines) for post, lines in zip(posts, words, strict=True)]
    if not any(quotations):
        return words
    quoted = {line for boxes in quotations for lines in boxes.values() for line in lines}
    written = [letters("".join(line.text for line in lines if line not in quoted)) for lines in words]
    thread, edges = "".join(written), [0, *accumulate(map(len, written))]
    authors = {post.author for post in posts}
    dropped: set[Line] = set()
    for number, boxes in enumerate(quotations):
        start, end = edges[number : number + 2]
        others = thread[max(0, start - _REACH) : start] + thread[end : end + _REACH] if boxes else ""
        for box, lines in boxes.items():
            lead = outline.lines[max(0, lines[0].index - 1)]
            leads_in = says("attribution", lead.text)
            # The quoted post may be on another page. A forum names a member or a date, as in "On 4 May, Ann wrote:".
            by_member = leads_in and (lead.text.split()[0] in authors or bool(re.search(r"\d:\d\d", lead.text)))
            if by_member or _names_its_source(box, lines) or _is_found(lines, others):
                dropped.update(lines, [lead] * leads_in)
            elif len(lines) > 1:
                # Such as "Quote:" above it, and "Click to expand" below.
                ends = (line for line in (lines[0], lines[-1]) if line.box.tag not in ("p", "li", "pre"))
                dropped.update(line for line in ends if line.size < _LABEL_SIZE)
    return [[line for line in lines if line not in dropped] for lines in words]


def boxes_within(body: Box, line: Line) -> list[Box]:
    """Those around the line, from the innermost. A blockquote around the whole post is none: some forums set it so."""
    inner = takewhile(lambda box: box is not body and body.holds(box), line.box.lineage())
    return [box for box in inner if not (box.tag == "blockquote" and box.holds(body))]


def _quotations(post: Post, lines: list[Line]) -> dict[Box, list[Line]]:
    """The lines of each outermost quotation."""
    found: defaultdict[Box, list[Line]] = defaultdict(list)
    for line in lines:
        boxes = [box for box in boxes_within(post.body, line) if box.tag == "blockquote" or "quote" in box.hints]
        if boxes:
            found[boxes[-1]].append(line)
    return found


def _names_its_source(box: Box, lines: list[Line]) -> bool:
    """Whether the forum has marked it as a member's words."""
    texts = [line.text for line in lines[:2]] + [tidy(node.text()) for node in box.node.css("cite")[:1]]
    return any(map(box.node.attrs.get, _SOURCE_ATTRIBUTES)) or any(says("attribution", text) for text in texts)


def _is_found(lines: list[Line], others: str) -> bool:
    """A quotation is often trimmed, so its start, middle and end are each looked for."""
    text = letters(max(lines, key=lambda line: line.size).text)
    last = max(0, len(text) - _PROBE)
    return any(text[start : start + _PROBE] in others for start in {0, last // 2, last})
