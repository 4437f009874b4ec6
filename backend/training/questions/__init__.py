"""Fits the models that answer questions, and prints their figures on the sites that each fold leaves out."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from skimlight.answer import rerank
from skimlight.answer.features import passage_table
from skimlight.answer.model import loaded
from skimlight.answer.ranking import best_passages
from skimlight.answer.search import Search, log_shares, page_table
from skimlight.language.terms import Bools
from skimlight.models import Model, Network, Table
from skimlight.rank.protocol import best_first
from training.fitting import fit_network, save
from training.pages import FOLDS
from training.questions import examples
from training.questions.examples import Example, SearchExample
from training.questions.facts import facts
from training.questions.listwise import Choice, fit_listwise
from training.questions.quiz import quiz

_FACT_WEIGHT = 3
# The answer model is slow, and what is fitted on its scores has few weights.
_BLEND_PAGES, _BLEND_FACTS, _BLEND_SHORTLIST = 170, 300, 12
_TRUSTED = 0.92
"""The share of right answers that are given without doubt."""
_WRONG_WEIGHT = 0.3  # a wrong answer is to be doubted too, but says less than a question with none


class Verdict(NamedTuple):
    """How one question turned out."""

    fold: int
    is_answerable: bool
    is_right: Bools
    """For the three best passages."""
    signs: Table
    """Of the best."""


def train(data: Path) -> None:
    pages = list(examples.labelled(data))
    questions, factual = [question for page in pages for question in page.questions], list(facts(data))
    choices = [
        _choice(example) for example in chain(questions, factual * _FACT_WEIGHT, quiz(data)) if example.is_right.any()
    ]
    rankers = _fit_and_save("passages", choices, partial(fit_listwise, passes=8, decay=0.015))

    def searched(example: Example) -> Search:
        return Search(example.evidence, rankers[example.fold])

    _report("Built in, plain texts", [_verdict(example, searched(example)) for example in factual])
    verdicts = [
        _verdict(example, searched(example)) for example in chain(questions, examples.off_topic(pages, factual))
    ]
    _report("Built in, web pages", verdicts)
    _train_doubt("doubt", verdicts)
    _train_pages(examples.searches(pages), rankers)
    of_pages = [
        question for number in examples.spread(len(pages), _BLEND_PAGES) for question in pages[number].questions
    ]
    _train_blend(of_pages, [factual[number] for number in examples.spread(len(factual), _BLEND_FACTS)], searched)


def _choice(example: Example) -> Choice:
    shown = example.evidence.is_shown
    return Choice(passage_table(example.evidence)[shown], example.is_right[shown], example.fold)


def _verdict(example: Example, search: Search) -> Verdict:
    order = best_first(search.scores)
    return Verdict(example.fold, example.is_answerable, example.is_right[order[:3]], search.signs(order[0]))


def _fit_and_save(name: str, choices: Sequence[Choice], fit: Callable[[Sequence[Choice]], Network]) -> list[Network]:
    """Saves the model of all the choices. Returns for each fold the model that has not seen it."""
    save(name, fit(choices))
    return [fit([choice for choice in choices if choice.fold != fold]) for fold in range(FOLDS)]


def _report(name: str, verdicts: Sequence[Verdict]) -> None:
    hits = [verdict.is_right for verdict in verdicts if verdict.is_answerable]
    first, three = (np.mean([hit[:count].any() for hit in hits]) for count in (1, 3))
    print(f"{name}: the answer is first for {first:.1%} and in three for {three:.1%} of {len(hits)} questions")


def _train_doubt(name: str, verdicts: Sequence[Verdict]) -> None:
    """The saved model scores below zero where it doubts."""
    table = np.vstack([verdict.signs for verdict in verdicts])
    folds, is_right, is_answerable = np.array([(one.fold, one.is_right[0], one.is_answerable) for one in verdicts]).T
    weights = np.where(is_answerable > is_right, _WRONG_WEIGHT, 1)

    def fit(rows: Bools) -> Network:
        return fit_network(table[rows], is_right[rows], weights[rows], units=8, passes=150, alpha=1.0)

    scores = np.zeros(len(table))
    for fold in range(FOLDS):
        scores[folds == fold] = fit(folds != fold).scores(table[folds == fold])
    threshold = np.quantile(scores[is_right == 1], 1 - _TRUSTED)
    arrays = fit(folds >= 0).arrays
    arrays["output"][-1] -= threshold
    save(name, Network(arrays))
    silent, wrong = (np.mean(scores[rows] < threshold) for rows in (is_answerable == 0, is_answerable > is_right))
    print(f"  Doubts {silent:.1%} where the page is silent, {wrong:.1%} of wrong answers, {1 - _TRUSTED:.0%} of right")


def _train_pages(searches: Iterable[SearchExample], rankers: Sequence[Model]) -> None:
    choices, passages = [], []
    for example in searches:
        pages = [Search(evidence, rankers[example.fold]) for evidence in example.pages]
        choices.append(Choice(page_table(pages), np.arange(len(pages)) == len(pages) - 1, example.fold))
        passages.append(([page.scores for page in pages], example.is_right))
    models = _fit_and_save("pages", choices, partial(fit_listwise, passes=30, decay=0.02))
    hits = []
    for choice, (scores, is_right) in zip(choices, passages, strict=True):
        of_pages = log_shares(models[choice.fold].scores(choice.table))
        overall = np.concatenate([own + of_page for own, of_page in zip(scores, of_pages, strict=True)])
        hits.append(np.pad(is_right, (len(overall) - len(is_right), 0))[best_first(overall)[:3]].any())
    print(f"Ten pages: the answer is in three for {np.mean(hits):.1%} of {len(hits)} searches")


def _train_blend(of_pages: list[Example], factual: list[Example], searched: Callable[[Example], Search]) -> None:
    encoder = loaded.get()
    if encoder is None:
        print("The answer model is not installed, so the weights that blend it in stay as they are.")
        return
    readings = []
    for number, example in enumerate(of_pages + factual):
        search = searched(example)
        if places := [found.place for found in best_passages([search], np.zeros(1))[:_BLEND_SHORTLIST]]:
            candidates = [(search, place) for place in places]
            table = rerank.read(encoder, candidates, search.scores[places])
            readings.append((number, example, candidates, Choice(table, example.is_right[places], example.fold)))
    models = _fit_and_save("blend", [choice for *_, choice in readings], partial(fit_listwise, passes=30, decay=0.02))
    on_pages: list[Verdict] = []
    on_texts: list[Verdict] = []
    for number, example, candidates, choice in readings:
        chances = np.exp(log_shares(models[choice.fold].scores(choice.table)))
        signs = rerank.signs(candidates, choice.table, chances)
        verdict = Verdict(choice.fold, example.is_answerable, choice.is_right[best_first(chances)[:3]], signs)
        (on_pages if number < len(of_pages) else on_texts).append(verdict)
    _report("With the model, plain texts", on_texts)
    _report("With the model, web pages", on_pages)
    _train_doubt("model_doubt", on_pages)
