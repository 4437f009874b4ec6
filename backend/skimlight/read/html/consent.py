"""Consent notices. Words alone never make one: it must also stand apart from the page's own text."""

from skimlight.read.html.dom.outline import TEXT_BLOCKS, Box, Line, Outline, prose_in, size_of
from skimlight.read.html.metadata import Metadata
from skimlight.read.html.wording import wording

_COOKIE_STEMS = ("ookie", "kakor", "kuki", "erez", "куки", "کوکی", "クッキー", "쿠키")
"""Far quicker to look for than the words."""
_LONGEST_NOTICE = 2500
MOST_LINES = 150


def consent_lines(outline: Outline, main: list[Line], metadata: Metadata) -> set[Line]:
    """The text of the consent notices that reach into the main text, and of all those on a small page."""
    title, headline = metadata.page.title, metadata.headline
    lines = outline.lines if len(outline.lines) <= MOST_LINES else main
    everything = "".join([line.text for line in lines])
    stems = [stem for stem in _COOKIE_STEMS if stem in everything]
    found: set[Line] = set()
    for box in {_container(line.box) for stem in stems for line in lines if stem in line.text and _asks(line.text)}:
        own = outline.lines_in(box)
        if len(own) > MOST_LINES or prose_in(own) > _LONGEST_NOTICE or _is_among_paragraphs(box, outline):
            continue
        sentences = [line for line in own if line.is_sentence]
        others = [line for line in sentences if not _speaks_of_privacy(line.text)]
        # A manual or a privacy policy says the same things, but waits for no answer.
        is_subject = wording("cookie").search(title) or wording("purposes").search(title)
        may_be_text = others or is_subject or (headline and box.holds(headline.box))
        if 2 * size_of(others) <= size_of(sentences) and (not may_be_text or _awaits_answer(box, outline)):
            found.update(own)
    return found


def explains_consent(text: str) -> bool:
    """Whether it may be a further paragraph of a consent notice."""
    return _asks(text) or bool(wording("consent").search(text) and wording("we-or-you").search(text))


def _asks(text: str) -> bool:
    return len(text) < _LONGEST_NOTICE / 2 and bool(wording("uses-cookies").search(text)) and _speaks_of_privacy(text)


def _speaks_of_privacy(text: str) -> bool:
    return bool(wording("purposes").search(text) and wording("we-or-you").search(text))


def _container(box: Box) -> Box:
    return next(outer for outer in box.lineage() if outer.tag not in TEXT_BLOCKS)


def _is_among_paragraphs(box: Box, outline: Outline) -> bool:
    """Some texts have a box for each paragraph. This looks at the paragraphs next to it."""
    return box.end - box.start == 1 and any(
        (other.look, other.end - other.start) == (box.look, 1)
        for line in outline.lines[max(0, box.start - 2) : box.end + 2]
        if line.is_sentence and not _speaks_of_privacy(line.text) and (other := _container(line.box))
    )


def _awaits_answer(box: Box, outline: Outline) -> bool:
    """Whether a button to accept or refuse belongs to it."""
    own = box
    while (outer := box.parent) and outer.end - outer.start <= MOST_LINES:
        if any(line.is_sentence and not own.holds(line.box) for line in outline.lines_in(outer)):
            break
        box = outer
    controls = box.node.css("button, input, a, [role=button]")[:MOST_LINES]
    return any(wording("answer").fullmatch(node.text().strip() or node.attrs.get("value") or "") for node in controls)
