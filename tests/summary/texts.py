"""Builds the texts that these tests summarize."""

from skimlight.document import Block, Page
from skimlight.language import analyse
from skimlight.summary import summarize_text


def text_of(*blocks, language="en", **facts):
    """A web page of these blocks; a string stands for a paragraph."""
    made = tuple(Block(block) if isinstance(block, str) else block for block in blocks)
    return analyse(Page(made, **{"format": "html", **facts}), language)


def said(text, *args, **options):
    return [sentence.text for sentence in summarize_text(text, *args, **options).sentences]
