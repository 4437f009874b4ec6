"""Plain text."""

from skimlight.document import Block, Page
from skimlight.limits import check_text_size
from skimlight.read.tidy import tidy


def read_plain(text: str) -> Page:
    check_text_size(len(text))
    return Page(blocks=tuple(Block(line) for line in map(tidy, text.splitlines()) if line))
