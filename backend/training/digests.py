"""Fits the table of skimlight.digests.filler. `python -m training.digests DATA` prints figures by folds."""

import random
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import numpy as np
from scipy.sparse import csr_array
from selectolax.lexbor import LexborHTMLParser
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from skimlight import models
from skimlight.digests.filler import FILLER_LANGUAGES, filler_features
from skimlight.language.detect import detect_language
from skimlight.language.sentences import split_sentences
from skimlight.language.specificity import SLOTS
from skimlight.language.tags import base_language
from skimlight.language.terms import Floats, Ints, words
from skimlight.read.tidy import tidy
from training.pages import FOLDS, SavedPage, saved_pages

_OF_A_KIND = 10  # sentences from one page
_FEWEST_SITES = 4  # that use a feature; a rarer one would only learn a site's subject
_OPENING = 2  # paragraphs, which are as often a warm-up as not
_SELLING = ("product", "collection", "service", "listing")


class Example(NamedTuple):
    features: Ints
    is_filler: bool
    weight: float
    page: SavedPage


def train(data: Path) -> None:
    weights = _filler_weights(_examples(data)).round(2).astype(np.float16)
    np.savez_compressed(models.WEIGHTS / "digests.npz", allow_pickle=False, filler=weights)


def _examples(data: Path) -> list[Example]:
    examples = []
    for page in saved_pages(data):
        language = base_language(page.lang or detect_language([(page.text or "")[:2000]], None))
        if language not in FILLER_LANGUAGES:
            continue
        tree, chance = LexborHTMLParser(page.html()), random.Random(page.id)
        subject = {word.lower() for title in tree.css("title")[:1] for word in words(title.text())}
        site = urlsplit(page.url or "").hostname or ""
        for passages, is_filler, weight in _passages(page, tree):
            split = (sentence for passage in passages for sentence in split_sentences(tidy(passage), language))
            sentences = [sentence for sentence in dict.fromkeys(split) if 5 <= len(words(sentence)) <= 60]
            drawn = chance.sample(sentences, min(_OF_A_KIND, len(sentences)))
            examples += [Example(filler_features(s, language, subject, site), is_filler, weight, page) for s in drawn]
    return examples


def _passages(page: SavedPage, tree: LexborHTMLParser) -> Iterator[tuple[list[str], bool, float]]:
    """Kinds of passage, each with whether it is mostly filler, and how far that can be trusted."""
    gold = tidy(page.text or "")
    descriptions = [tidy(node.attrs.get("content") or "") for node in tree.css("meta[name=description]")]
    paragraphs = [text for node in tree.css("p")[:150] if (text := tidy(node.text()))]
    main = [text for text in paragraphs if text[:40] in gold]
    yield [text for text in descriptions if text[:40] not in gold], True, 4 if page.type in _SELLING else 2
    yield [text for text in paragraphs if text[:40] not in gold and text[-40:] not in gold], True, 1
    if page.type in ("article", "documentation"):
        yield main[_OPENING:40], False, 1
    if labels := page.labels:
        yield page.quoted([span for question in labels.questions for span in question.answers]), False, 2
        if page.type not in _SELLING:
            yield page.quoted([span for point in labels.points for span in point]), False, 2


def _matrix(examples: list[Example]) -> csr_array:
    sizes = np.array([len(example.features) for example in examples])
    cells = np.repeat(np.arange(len(sizes)), sizes), np.concatenate([example.features for example in examples])
    return csr_array((np.repeat(sizes**-0.5, sizes), cells), (len(sizes), SLOTS))


def _filler_weights(examples: list[Example]) -> Floats:
    sites = defaultdict(set)
    for example in examples:
        sites[urlsplit(example.page.url or "").hostname].update(example.features.tolist())
    common = np.flatnonzero(np.bincount([slot for used in sites.values() for slot in used]) >= _FEWEST_SITES)
    model = LogisticRegression(alpha=1, fit_intercept=False, max_iter=300)
    model.fit(_matrix(examples)[:, common], [e.is_filler for e in examples], [e.weight for e in examples])
    table = np.zeros(SLOTS)
    table[common] = model.coef_[0]
    return table


def _print_figures(data: Path) -> None:
    examples = _examples(data)
    for fold in range(FOLDS):
        held_out = [example for example in examples if example.page.fold == fold]
        scores = _matrix(held_out) @ _filler_weights([example for example in examples if example.page.fold != fold])
        print(f"Fold {fold}: filler AUC {roc_auc_score([example.is_filler for example in held_out], scores):.3f}")


if __name__ == "__main__":
    _print_figures(Path(sys.argv[1]))
