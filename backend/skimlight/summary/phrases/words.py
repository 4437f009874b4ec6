"""What bears on phrases, for each word of a text."""

import re
from functools import cache

import numpy as np

from skimlight.language import stop_lists
from skimlight.language.arrays import changes, following, preceding
from skimlight.language.terms import Bools, Shape, Terms, fold, sums

_INFLECTED = {"ja": re.compile("[ぁ-ゟ]"), "ko": re.compile("다$|^고$"), "zh": re.compile("^也|[^目]的$")}
"""Finds verbs and particles, where the script shows them."""


class Words:
    """Each attribute has a flag for every word."""

    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        shapes, after = terms.token_shapes[terms.word_tokens], terms.token_shapes[terms.word_tokens + 1]
        gaps = following(terms.word_tokens) - terms.word_tokens
        hyphenated = (gaps == 2) & (after == Shape.HYPHEN)
        self.joins: Bools = (gaps == 1) | hyphenated | ((gaps == 2) & (after == Shape.SPACE))
        """No punctuation parts the word from the next."""
        self.is_capital: Bools = shapes == Shape.CAPITAL
        self.is_number: Bools = shapes == Shape.DIGIT
        self.opens: Bools = changes(terms.word_rows)
        """It is the first of its sentence."""

        before_nouns, before_verbs, after_verbs = map(self._is_among, _markers(terms.language))
        self.as_noun: Bools = preceding(before_nouns & self.joins)
        self.as_verb: Bools = preceding(before_verbs & self.joins) | (self.joins & following(after_verbs))
        # As in "…, adds Okafor."
        self.as_verb |= preceding(after == Shape.COMMA) & self.joins & following(self.is_capital)
        self.as_verb &= ~(self.is_capital | self.as_noun)

        is_content = ~terms.is_stop[terms.word_terms]
        if inflected := _INFLECTED.get(terms.language):
            is_content &= ~self._of_forms([bool(inflected.search(form)) for form in terms.forms])
        is_prefix = self._prefixes(is_content, is_marker=before_nouns | before_verbs)
        self.is_content: Bools = is_content | is_prefix
        self.is_verb: Bools = self._verbs() & ~(hyphenated | preceding(hyphenated))
        bound = hyphenated | is_prefix
        self.may_start: Bools = self.is_content & ~self.is_number & ~preceding(bound)
        is_cut = after == Shape.HYPHEN  # as in "barn- och ungdomsvård"
        self.may_end: Bools = self.is_content & ~bound & ~is_cut & (~self.is_number | preceding(self.is_capital))
        if terms.language == "de":  # which gives every noun a capital
            self.may_end &= self.is_capital | self.is_number
        elif terms.language == "zh":
            self._keep_characters_together()

    def _verbs(self) -> Bools:
        """Words that often stand as verbs in this text, and never as nouns."""
        word_terms = self._terms.word_terms
        is_verb = (sums(word_terms, self.as_noun) == 0) & (3 * sums(word_terms, self.as_verb) > np.bincount(word_terms))
        found: Bools = is_verb[word_terms]
        if self._terms.language == "de":  # where no adjective follows its noun
            found |= preceding(self.joins & self.is_content & self.is_capital) & ~self.is_number
        return found & self.is_content & ~self.is_capital

    def _keep_characters_together(self) -> None:
        """ICU cuts a word that it does not know into single characters, and parts a suffix from its word."""
        is_single = self._is_single() & self.is_content
        self.may_end &= ~(is_single & self.joins & following(is_single))
        is_suffix = preceding(self.joins & self.is_content) & ~following(is_single)
        self.may_start &= ~(is_single & (is_suffix | preceding(self.joins & is_single)))

    def _is_single(self) -> Bools:
        return self._of_forms([len(form) == 1 for form in self._terms.forms])

    def _prefixes(self, is_content: Bools, is_marker: Bools) -> Bools:
        """Stop words that start a name, as in "the All Saints school", or a Chinese word."""
        if self._terms.language == "zh":
            return self._is_among(stop_lists.PREFIXES) & self.joins & following(self._is_single() & is_content)
        starts_name = self.is_capital & ~self.opens & preceding(self.joins & ~self.is_capital) & self.joins
        return starts_name & ~is_content & ~is_marker & following(self.is_capital & is_content)

    def _of_forms(self, flags: list[bool]) -> Bools:
        return np.array(flags)[self._terms.tokens[self._terms.word_tokens]]

    def _is_among(self, listed: frozenset[str]) -> Bools:
        """Whether each word is one of these stop words or unstemmed words."""
        vocabulary = self._terms.vocabulary
        flags = np.zeros(len(vocabulary), np.bool_)
        flags[[vocabulary[key] for word in listed for key in (word, f" {word}") if key in vocabulary]] = True
        return flags[self._terms.word_terms]


@cache
def _markers(language: str) -> list[frozenset[str]]:
    lists = (stop_lists.BEFORE_NOUNS, stop_lists.BEFORE_VERBS, stop_lists.AFTER_VERBS)
    return [frozenset(fold(words.get("nb" if language == "no" else language, ""), language).split()) for words in lists]
