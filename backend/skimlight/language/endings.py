"""How a sentence ends, in any script."""

# Quotation marks and brackets, Markdown's emphasis, and the invisible marks of writing direction.
CLOSERS = "\"'”’»«“)]）」』》*_ \u200e\u200f"
FULL_STOPS = frozenset(".!。！｡।॥۔։።။។")
QUESTION_MARKS = frozenset("?？؟")
_FINAL_MARKS = FULL_STOPS | QUESTION_MARKS | {"…"}


def last_mark(text: str) -> str:
    """The text's last character, inside any closing quotation marks and brackets."""
    return text.rstrip(CLOSERS)[-1:]


def ends_sentence(text: str) -> bool:
    """Whether the text ends in a full stop, an exclamation or question mark, or an ellipsis."""
    return last_mark(text) in _FINAL_MARKS


def is_question(text: str) -> bool:
    return last_mark(text) in QUESTION_MARKS
