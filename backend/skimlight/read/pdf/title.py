"""A PDF's title. The one among its properties is often a program's default, or left over from another file."""

import re
from itertools import takewhile

from skimlight.document import Block
from skimlight.read.tidy import tidy

_FILE_NAME = r"microsoft \w+ - .*|.*\.[a-z]\w{1,4}|\S*[_\d:]\S*"
_PLACEHOLDER = (
    r"[(\[<].*[)\]>]|\W*|untitled.*|(no |document |insert )?title( here| page)?|anonymous|unknown|none|unspecified"
    r"|(new |word |powerpoint )?(document|slide|presentation|layout|print|draft|template) ?\d*"
)
_NO_TITLE = re.compile(f"(?i){_FILE_NAME}|{_PLACEHOLDER}")
_SECTION = re.compile(
    r"(?i)[\d. ]*((table of )?contents|abstract|introduction|preface|foreword|index|cover|inhalt(sverzeichnis)?"
    r"|innehåll(sförteckning)?|table des matières|sommaire|índice|daftar isi|содержание|оглавление|目 ?[录錄次]|فهرست)"
)
_OPENING_BLOCKS = 60


def title_of(stated: str, blocks: list[Block]) -> str:
    """The stated title if the text bears it out, or else the largest heading that opens the first page."""
    first_page = (block for block in blocks if block.role == "heading" and block.page == blocks[0].page)
    headings = list(takewhile(lambda block: not _SECTION.fullmatch(block.text), first_page))
    heading = min(headings, key=lambda block: (len(block.text) < 4, block.level)).text if headings else ""
    stated = tidy(stated)
    if _NO_TITLE.fullmatch(stated[:300]) or _SECTION.fullmatch(stated):
        return heading
    opening = " ".join(block.text for block in blocks[:_OPENING_BLOCKS]).casefold()
    words = re.findall(r"\w{3,}", stated[:300].casefold())
    is_borne_out = sum(word in opening for word in words) * 2 >= len(words)
    return stated if is_borne_out or (not heading and len(words) > 2) else heading
