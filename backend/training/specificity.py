"""Counts the table of skimlight.language.specificity."""

from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from skimlight import models
from skimlight.language.specificity import SLOTS, slots, table
from skimlight.language.tags import base_language
from skimlight.language.terms import Floats, Terms
from skimlight.read.tidy import tidy
from training.corpora import CorpusText
from training.pages import records, saved_pages

_FEWEST_TEXTS = 200  # of a language
_CHARACTERS_READ = 5000
_USUAL_REPEATED_SHARE = 0.25


def train(data: Path) -> None:
    values = _specificity(data).round(2).astype(np.float16)
    np.savez_compressed(models.WEIGHTS / "specificity.npz", allow_pickle=False, specificity=values)
    table.cache_clear()


def _specificity(data: Path) -> Floats:
    """The mean of how rare a term is, and of how often a text that has it keeps using it (Church, 2000)."""
    texts = defaultdict(list)
    for path in sorted((data / "single").iterdir()):
        for article in records(path, CorpusText)[:300]:
            texts[base_language(article.lang)].append(article.text)
    for page in saved_pages(data):
        texts[base_language(page.lang or "und")].append(page.text or "")
    values = np.ones(SLOTS)
    for language, own in texts.items():
        if len(own) < _FEWEST_TEXTS or language == "und":
            continue
        users: Counter[str] = Counter()
        repeaters: Counter[str] = Counter()
        for text in own:
            terms = Terms([tidy(text[:_CHARACTERS_READ])], language)
            users.update(terms.vocabulary.keys())
            repeaters.update(np.array([*terms.vocabulary])[np.bincount(terms.word_terms) >= 3].tolist())
        keys = [key for key, count in users.items() if count >= 5]
        used, repeated = (np.array([counts[key] for key in keys]) for counts in (users, repeaters))
        rarity = np.log(len(own) / used) / np.log(100)
        repetition = (repeated + 1) / (used + 3) / _USUAL_REPEATED_SHARE
        values[slots(keys, language)] = (rarity.clip(0, 1) + repetition.clip(0, 1)) / 2
    return values
