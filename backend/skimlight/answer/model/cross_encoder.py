"""Runs the answer model: how well each passage answers a query, whatever their languages."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from ctranslate2 import Encoder
from sentencepiece import SentencePieceProcessor

from skimlight.language.terms import Floats

_START, _END, _UNKNOWN = 0, 2, 3
_QUERY_TOKENS, _PASSAGE_TOKENS = 64, 160
_CHARACTERS = 1000  # more than those tokens can hold
_BATCH = 4
# Batches run side by side, each on one thread: threads that share a batch spin while they wait for a busy core.
_THREADS = min(4, os.cpu_count() or 1)


class CrossEncoder:
    def __init__(self, folder: Path) -> None:
        self._pieces = SentencePieceProcessor(model_proto=(folder / "sentencepiece.bpe.model").read_bytes())
        self._output = np.load(folder / "output.npy", allow_pickle=False)
        self._encoder = Encoder(str(folder), compute_type="int8", intra_threads=1, inter_threads=_THREADS)

    def scores(self, query: str, passages: Sequence[str]) -> Floats:
        """The model's log-odds for each passage. A long query or passage is read only as far as its start."""
        asked = [_START, *self.tokens(query)[:_QUERY_TOKENS], _END, _END]
        pairs = [[*asked, *self.tokens(passage)[:_PASSAGE_TOKENS], _END] for passage in passages]
        order = sorted(range(len(pairs)), key=lambda number: len(pairs[number]))  # so that a batch needs little padding
        batches = [[pairs[number] for number in order[at : at + _BATCH]] for at in range(0, len(order), _BATCH)]
        scores = np.empty(len(pairs))
        with ThreadPoolExecutor(_THREADS) as pool:
            scores[order] = [score for batch in pool.map(self._run, batches) for score in batch]
        return scores

    def tokens(self, text: str) -> list[int]:
        """XLM-RoBERTa numbers SentencePiece's pieces one higher, and has its own number for an unknown one."""
        return [piece + 1 if piece else _UNKNOWN for piece in self._pieces.encode(text[:_CHARACTERS])]

    def _run(self, batch: list[list[int]]) -> Floats:
        pooled = np.array(self._encoder.forward_batch(batch).pooler_output)
        scores: Floats = pooled @ self._output[:-1] + self._output[-1]
        return scores
