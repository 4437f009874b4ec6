"""The flags of the commands that must start without loading the summarizer."""

import math
from typing import Any

import click


class PositiveNumber(click.FloatRange):
    """A number above 0. Click's own range lets "nan" through."""

    def __init__(self, highest: float | None = None) -> None:
        super().__init__(0, highest, min_open=True)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        number: float = super().convert(value, param, ctx)
        if math.isnan(number):
            self.fail(f"{value} is not a number.", param, ctx)
        return number


PORT = click.IntRange(1, 65535)
model_url_option = click.option("--model-url", metavar="URL", help="An OpenAI-compatible server on this computer.")
model_option = click.option("--model", metavar="NAME", help="The model on that server, for rewriting.")
