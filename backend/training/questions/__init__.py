"""Fits the models that answer questions, and prints their figures on the sites that each fold leaves out."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from skimlight.answer import rerank
from skimlight.answer.features import passage_table
from skimlight.answer.model import loaded
from skimlight.answer.ranking import best_passages
from skimlight.answer.search import Search, log_shares, page_table
from skimlight.language.terms import Bools, Floats
from skimlight.models import Model, Network, Table
from skimlight.rank.protocol import best_first
from training.fitting import fit_network, save
from training.pages import FOLDS
from training.questions import examples
from training.questions.examples import Example, SearchExample
from training.questions.listwise import Choice, fit_listwise
from training.questions.quiz import quiz

_BLEND_PAGES = 300  # the answer model is slow, and what is fitted on its scores has few weights
_TRUSTED = 0.9
"""The share of right answers that are given without doubt."""
_WRONG_WEIGHT = 0.3  # a wrong answer is to be doubted too, but says less than a question with none


class Verdict(NamedTuple):
    """The signs of one best passage, and how it turned out."""

    signs: Table
    fold: int
    is_right: bool
    is_answerable: bool


def train(data: Path) -> None:
    pages = list(examples.labelled(data))
    questions, made_up = [question for page in pages for question in page.questions], list(quiz(data))
    rankers = _fit_and_save("passages", list(map(_choice, questions + made_up)), partial(fit_listwise, decay=0.008))

    def searched(asked: Sequence[Example]) -> list[Search]:
        return [Search(example.evidence, rankers[example.fold]) for example in asked]

    _report("Made-up questions", made_up, [best_first(search.scores) for search in searched(made_up)])
    searches = searched(questions)
    orders = [best_first(search.scores) for search in searches]
    _report("Built in", questions, orders)
    outcomes = zip(searches, questions, orders, strict=True)
    _train_doubt("doubt", [_verdict(search.signs(order[0]), example, order[0]) for search, example, order in outcomes])
    _train_pages(examples.searches(pages), rankers)
    some = [question for number in examples.spread(len(pages), _BLEND_PAGES) for question in pages[number].questions]
    _train_blend(some, searched(some))


def _choice(example: Example) -> Choice:
    shown = example.evidence.is_shown
    return Choice(passage_table(example.evidence)[shown], example.is_right[shown], example.fold)


def _verdict(signs: Table, example: Example, place: int) -> Verdict:
    return Verdict(signs, example.fold, bool(example.is_right[place]), example.is_answerable)


def _fit_and_save(name: str, choices: Sequence[Choice], fit: Callable[[Sequence[Choice]], Network]) -> list[Network]:
    """Saves the model of all the choices. Returns for each fold the model that has not seen it."""
    save(name, fit(choices))
    return [fit([choice for choice in choices if choice.fold != fold]) for fold in range(FOLDS)]


def _report(name: str, questions: Sequence[Example], orders: Sequence[list[int]]) -> None:
    hits = [one.is_right[order[:3]] for one, order in zip(questions, orders, strict=True) if one.is_answerable]
    first, three = (np.mean([hit[:count].any() for hit in hits]) for count in (1, 3))
    print(f"{name}: the answer is first for {first:.1%} and in three for {three:.1%} of {len(hits)} questions")


def _train_doubt(name: str, verdicts: Sequence[Verdict]) -> None:
    """The saved model scores below zero where it doubts."""
    table = np.vstack([verdict.signs for verdict in verdicts])
    folds, is_right, is_answerable = np.array([(one.fold, one.is_right, one.is_answerable) for one in verdicts]).T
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


def _train_blend(questions: Sequence[Example], searched: Sequence[Search]) -> None:
    encoder = loaded.get()
    if encoder is None:
        print("The answer model is not installed, so the weights that blend it in stay as they are.")
        return
    asked, choices, readings = [], [], []
    for example, search in zip(questions, searched, strict=True):
        if shortlist := best_passages([search], np.zeros(1))[: rerank.shortlist_size(1)]:
            places = [found.place for found in shortlist]
            candidates = [(search, place) for place in places]
            by_model = rerank.read(encoder, candidates)
            table = rerank.blend_table(candidates, search.scores[places], by_model)
            asked.append(example)
            choices.append(Choice(table, example.is_right[places], example.fold))
            readings.append((candidates, by_model))
    models = _fit_and_save("blend", choices, partial(fit_listwise, passes=30, decay=0.01))
    orders, verdicts = [], []
    for example, choice, (candidates, by_model) in zip(asked, choices, readings, strict=True):
        chances: Floats = np.exp(log_shares(models[choice.fold].scores(choice.table)))
        order = best_first(chances)
        orders.append([candidates[number][1] for number in order])
        signs = rerank.signs(candidates[order[0]], chances[order[0]], by_model, by_model[order[0]])
        verdicts.append(_verdict(signs, example, orders[-1][0]))
    _report("With the model", asked, orders)
    _train_doubt("model_doubt", verdicts)
