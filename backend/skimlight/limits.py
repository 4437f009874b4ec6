"""The sizes past which Skimlight refuses, rather than cutting the input short."""

from skimlight.errors import TooLargeError

REQUEST_BYTES = 100_000_000
TEXT_CHARACTERS = 5_000_000
DOCUMENTS = 500


def check_text_size(characters: int) -> None:
    if characters > TEXT_CHARACTERS:
        raise TooLargeError(
            "text-too-long",
            f"The text has more than {TEXT_CHARACTERS:,} characters. Summarize a part of it at a time.",
        )
