"""Finishes the blocks of a piece of writing: its standfirst, and prose that is set as preformatted text."""

from msgspec.structs import replace

from skimlight.document import Block
from skimlight.read.html.metadata import letters
from skimlight.read.html.outline import Outline, Run
from skimlight.read.html.roles import Blocks
from skimlight.read.plain import read_plain


def article_blocks(outline: Outline, runs: list[Run], headline: Run | None, description: str) -> list[Block]:
    standfirst = _standfirst(outline, runs, headline, description)
    if standfirst and standfirst not in runs:
        runs = sorted([standfirst, *runs], key=lambda run: run.index)
    blocks = list(Blocks(outline).of(runs))
    if standfirst:
        blocks = [replace(b, role="standfirst", level=0) if b.text == standfirst.text else b for b in blocks]
    if headline:
        blocks = [replace(b, role="heading", level=1) if b.text == headline.text and not b.level else b for b in blocks]
    total = sum(len(block.text) for block in blocks)
    return [
        part for block in blocks for part in (read_plain(block.text).blocks if _is_typed(block, total) else [block])
    ]


def _standfirst(outline: Outline, runs: list[Run], headline: Run | None, description: str) -> Run | None:
    """The line under the headline that the page also gives as its description, unless that is the first paragraph."""
    opening = letters(description[:100])[:40]
    if not headline or len(opening) < 20:
        return None
    for run in outline.runs[headline.index + 1 : headline.index + 13]:
        if run.size <= 500 and letters(run.text[:100]).startswith(opening) and run.text != headline.text:
            following = next((later for later in runs if later.index > run.index and later.prose), None)
            in_body = following and (following.box.parent, following.box.tag) == (run.box.parent, run.box.tag)
            return run if following and not in_body else None
    return None


def _is_typed(block: Block, total: int) -> bool:
    """Whether a preformatted block is the page's prose, as in a mail archive or a text file shown by the browser."""
    if block.role != "code" or len(block.text) * 3 < total * 2:
        return False
    sample = block.text[:20_000]
    return sum(map(sample.count, "{}=;_$")) < len(sample) / 100
