"""Splits a paragraph into sentences."""

import sentencex


def split_sentences(paragraph: str, language: str) -> list[str]:
    return [part.strip() for part in sentencex.segment(language.partition("-")[0], paragraph) if part.strip()]
