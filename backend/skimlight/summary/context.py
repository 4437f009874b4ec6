"""What is shown with a sentence so that it can be understood alone: its heading, and the code that it introduces."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from skimlight.document import Sentence
from skimlight.language import Text
from skimlight.language.terms import Ints
from skimlight.summary.links import cite_all
from skimlight.summary.outline.candidates import LABEL_END

LONG = 5
"""From this many sentences on, a summary shows all its headings."""
_LONGEST_HEADING = 160  # characters
_CODE_LINES, _CODE_CHARACTERS = 12, 800
_LABEL = re.compile(r"[^:：.。,，]{2,24}[:：]")


def in_context(text: Text, chosen: Sequence[int], sections: Ints | None = None) -> tuple[Sentence, ...]:
    """The chosen sentences, cited. `sections` stands in for `text.sections`, to show higher headings."""
    sections = text.sections if sections is None else sections
    shown, entered = [], -1
    for sentence in cite_all(text, chosen):
        index, heading = sentence.index, None
        if sections[index] != entered and _shows_heading(text, index, int(sections[index]), len(chosen) >= LONG):
            entered = sections[index]
            heading = text.page.blocks[entered].text
        shown.append(replace(sentence, heading=heading, code=opening_lines(text.fitness.code(index))))
    return tuple(shown)


def _shows_heading(text: Text, index: int, section: int, is_long: bool) -> bool:
    if section in (-1, text.block_numbers[index]) or text.page.kind == "thread":
        return False
    heading = text.page.blocks[section].text
    repeats_title = text.page.title.casefold().startswith(heading.casefold().removeprefix("re: "))
    if repeats_title or len(heading) > _LONGEST_HEADING:
        return False
    if is_long or text.fitness.leans_on_heading(index):
        return True
    sentence, terms = text.sentences[index], text.terms
    if text.page.kind == "documentation" or heading[0].isdigit() or _LABEL.match(sentence):  # it is of an item
        return not names(sentence, heading)
    # A sentence that names neither the page's subject nor its section's is about one of them all the same.
    own = set(terms.cells.of_row(index))
    return all(own.isdisjoint(terms.lookup(line).tolist()) for line in (text.page.title, heading))


def names(sentence: str, heading: str) -> bool:
    """Whether the sentence has the heading's name, less any number before it and any tagline after it."""
    return LABEL_END.split(heading.lstrip("#0123456789.): "))[0].casefold() in sentence.casefold()


def opening_lines(code: str | None) -> str | None:
    """Long code is cut, and an ellipsis says so."""
    kept = code and "\n".join(code.split("\n")[:_CODE_LINES])[:_CODE_CHARACTERS]
    return kept if kept == code else f"{kept}\n…"
