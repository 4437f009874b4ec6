"""The flags that several commands share."""

from collections.abc import Callable
from functools import wraps
from typing import get_args

import click

from skimlight.cli.backend_options import PositiveNumber
from skimlight.cli.writers import MarkdownWriter, Writer
from skimlight.rank import METHODS
from skimlight.summary.length import Amount, Length, LengthName

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
markdown_option = click.option("--markdown", is_flag=True, help="Print Markdown, with a link to each sentence.")
language_option = click.option("--language", metavar="TAG", help="Such as sv or zh-Hant, in place of the detected one.")
method_option = click.option("--method", type=click.Choice(METHODS, case_sensitive=False), help="The ranking method.")


def writer_for(as_json: bool, markdown: bool) -> Writer:
    """The writer that the flags ask for. Both flags together are a usage error."""
    if as_json and markdown:
        raise click.UsageError("Give only one of --json and --markdown.")
    return MarkdownWriter() if markdown else Writer()


def length_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the four length flags. The command receives them as one `length`, or None."""

    @click.option("--length", type=click.Choice(get_args(LengthName), case_sensitive=False), help="A named length.")
    @click.option("--sentences", type=click.IntRange(min=1), metavar="N", help="So many sentences.")
    @click.option("--words", type=click.IntRange(min=1), metavar="N", help="About so many words.")
    @click.option("--percent", type=PositiveNumber(100), metavar="N", help="A share of the text.")
    @wraps(command)
    def with_one_length(
        length: Length | None, sentences: int | None, words: int | None, percent: float | None, **others: object
    ) -> None:
        given = sum(flag is not None for flag in (length, sentences, words, percent))
        if given > 1:
            raise click.UsageError("Give only one of --length, --sentences, --words and --percent.")
        command(length=Amount(sentences, words, percent) if given and not length else length, **others)

    return with_one_length
