"""The trained model: four small networks, stored as plain arrays."""

from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path

import numpy as np

from skimlight.language.terms import Floats
from skimlight.rank.auto.features import Table

WEIGHTS = Path(__file__).with_name("weights.npz")


@dataclass(frozen=True)
class Network:
    """One hidden layer. The last row of each matrix is its bias."""

    hidden: Floats
    output: Floats

    def __call__(self, table: Table) -> Floats:
        units = table @ self.hidden[:-1]
        units += self.hidden[-1]
        value: Floats = np.maximum(units, 0, out=units) @ self.output[:-1] + self.output[-1]
        return value.clip(-30, 30)

    def chances(self, table: Table) -> Floats:
        chances: Floats = 1 / (1 + np.exp(-self(table)))
        return chances


@dataclass(frozen=True)
class Model:
    terms: Network
    """Whether a person's summary would use the term."""
    pairs: Network
    """Whether it would use two terms side by side."""
    sentences: Network
    """The logarithm of how well a sentence matches that summary, beside the text's other sentences."""
    opening: Network
    """Whether a sentence at the top is the author's own introduction."""

    def save(self, path: Path) -> None:
        arrays = {
            f"{network.name}.{layer.name}": getattr(getattr(self, network.name), layer.name).astype(np.float32)
            for network in fields(self)
            for layer in fields(Network)
        }
        np.savez(path, **arrays)


@cache
def load(path: Path = WEIGHTS) -> Model:
    with np.load(path) as arrays:
        return Model(
            *(
                Network(*(arrays[f"{network.name}.{layer.name}"].astype(np.float64) for layer in fields(Network)))
                for network in fields(Model)
            )
        )
