import pytest

from skimlight.document import Document
from skimlight.read import read


@pytest.mark.parametrize(
    ("body", "blocks"),
    [
        (
            "<nav><p>Boats wait.</p></nav><h2>Locks</h2><pre>gate = open()</pre><figcaption>A lock.</figcaption>",
            [("paragraph", "Boats wait."), ("heading", "Locks"), ("code", "gate = open()"), ("caption", "A lock.")],
        ),
        ("<figcaption>A lock at dawn.</figcaption>", [("paragraph", "A lock at dawn.")]),
        (
            "<pre>Ice melts.</pre><p>Then the boats come back.</p>",
            [("paragraph", "Ice melts."), ("paragraph", "Then the boats come back.")],
        ),
        (
            "<pre>Winter\n\nIt is shut for a month. \ufdd0Then the\nkeeper opens it.\ufdd1 Boats come.</pre>",
            [("paragraph", "Then the keeper opens it.")],
        ),
    ],
    ids=["roles", "only-a-caption", "typed", "cut"],
)
def test_a_selection_is_read_whole_between_its_cuts(body, blocks):
    page = read(Document(html=f"<html data-rendered data-selection>{body}"))
    assert [(block.role, block.text) for block in page.blocks] == blocks
