"""Turns the published XLM-RoBERTa weights into an int8 CTranslate2 model, without PyTorch."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2 import specs
from numpy.typing import NDArray
from safetensors import safe_open

_LAYERS, _HEADS, _WORDS = 12, 12, 250_002
_FIRST_POSITION = 2  # RoBERTa counts positions from after its padding index
_ROWS_AT_ONCE = 20_000  # of the word embeddings, which are 384 MB in all


class _Weights:
    """A safetensors file. It is opened for each read, since what has been read stays in memory until it is closed."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self, name: str, rows: slice = slice(None)) -> NDArray[np.float32]:
        with safe_open(self._path, "numpy") as file:
            return np.array(file.get_slice(name)[rows])

    def fill_linear(self, spec: Any, *names: str) -> None:
        """Several layers become one, with their outputs side by side."""
        spec.weight, spec.weight_scale = _quantized(np.vstack([self.read(f"{name}.weight") for name in names]))
        spec.bias = np.concatenate([self.read(f"{name}.bias") for name in names])

    def fill_norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self.read(f"{name}.LayerNorm.weight"), self.read(f"{name}.LayerNorm.bias")


def convert(downloads: Path, folder: Path) -> None:
    """Writes into `folder` all that `CrossEncoder` loads."""
    weights = _Weights(downloads / "model.safetensors")
    encoder = specs.TransformerEncoderSpec(
        _LAYERS, _HEADS, pre_norm=False, activation=specs.Activation.GELU, layernorm_embedding=True
    )
    _fill_embeddings(encoder, weights)
    for number, layer in enumerate(encoder.layer):
        name, attention = f"roberta.encoder.layer.{number}", layer.self_attention
        weights.fill_linear(attention.linear[0], *(f"{name}.attention.self.{of}" for of in ("query", "key", "value")))
        weights.fill_linear(attention.linear[1], f"{name}.attention.output.dense")
        weights.fill_norm(attention.layer_norm, f"{name}.attention.output")
        weights.fill_linear(layer.ffn.linear_0, f"{name}.intermediate.dense")
        weights.fill_linear(layer.ffn.linear_1, f"{name}.output.dense")
        weights.fill_norm(layer.ffn.layer_norm, f"{name}.output")

    # The classifier's first layer is a pooling layer in all but name. Its second is left to numpy.
    model = specs.TransformerEncoderModelSpec(encoder, pooling_layer=True)
    weights.fill_linear(model.pooler_dense, "classifier.dense")
    output = np.append(weights.read("classifier.out_proj.weight"), weights.read("classifier.out_proj.bias"))
    np.save(folder / "output.npy", output)
    model.config.layer_norm_epsilon = 1e-5
    model.register_vocabulary([str(number) for number in range(_WORDS)])  # required, though it is given numbers
    model.validate()
    model.save(str(folder))
    shutil.copy(downloads / "sentencepiece.bpe.model", folder)


def _fill_embeddings(encoder: Any, weights: _Weights) -> None:
    name = "roberta.embeddings"
    batches = (slice(start, min(start + _ROWS_AT_ONCE, _WORDS)) for start in range(0, _WORDS, _ROWS_AT_ONCE))
    parts = [_quantized(weights.read(f"{name}.word_embeddings.weight", rows)) for rows in batches]
    [words] = encoder.embeddings
    words.weight, words.weight_scale = map(np.concatenate, zip(*parts, strict=True))
    # There is one token type, so its embedding is added to those of the positions once and for all.
    positions = weights.read(f"{name}.position_embeddings.weight")[_FIRST_POSITION:]
    encoder.position_encodings.encodings = positions + weights.read(f"{name}.token_type_embeddings.weight")
    encoder.scale_embeddings = False
    weights.fill_norm(encoder.layernorm_embedding, name)


def _quantized(matrix: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """The matrix as int8, and what each row was multiplied by."""
    scales = 127 / np.maximum(np.abs(matrix).max(axis=1), 1e-9)
    return np.rint(matrix * scales[:, None]).astype(np.int8), scales
