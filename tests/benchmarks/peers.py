"""Skimlight beside what one could put together from the stock libraries."""

import base64
import json
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median

import langdetect
import pypdfium2
import trafilatura
from nltk.tokenize import PunktSentenceTokenizer, word_tokenize
from sumy.nlp.stemmers import Stemmer
from sumy.parsers.plaintext import PlaintextParser
from sumy.summarizers.text_rank import TextRankSummarizer
from sumy.utils import get_stop_words

from tests.backend_process import run_command, running_backend
from tests.benchmarks.timing import in_turn, row, seconds


class _Tokens:
    """NLTK's tokenizers as sumy uses them, without the data that it would download."""

    language = "english"
    to_sentences = PunktSentenceTokenizer().tokenize

    def to_words(self, sentence):
        return [word for word in word_tokenize(sentence, preserve_line=True) if word.isalpha()]


def _stock_summary(html):
    if text := trafilatura.extract(html, include_comments=False):
        langdetect.detect(text)
        summarizer = TextRankSummarizer(Stemmer("english"))
        summarizer.stop_words = get_stop_words("english")
        summarizer(PlaintextParser("\n\n".join(text.splitlines()), _Tokens()).document, 3)


def stock(inputs):
    """Raw HTML over HTTP, beside trafilatura, langdetect and sumy in the same process."""
    _stock_summary(inputs.usual.html)
    with running_backend() as backend:

        def ours(page):
            body = json.dumps({"document": page.document}, ensure_ascii=False).encode()
            return seconds(backend.request, "POST", "/v1/summary", body)

        times = [(ours(page), seconds(_stock_summary, page.html)) for page in inputs.articles]
        row(f"median of {len(times)} articles", 1000 * median(mine for mine, _ in times), "ms")
        row("median, stock", 1000 * median(theirs for _, theirs in times), "ms")
        parts = (
            ("all", times, 6.5),
            ("shorter half", times[: len(times) // 2], 3),
            ("longest tenth", times[-len(times) // 10 :], 13),
        )
        for name, part, target in parts:
            mine, theirs = map(sum, zip(*part, strict=True))
            row(f"times as fast, {name}", theirs / mine, "x", at_least=target)


def cold(inputs):
    """A first `skimlight summarize`, beside starting Python and importing numpy."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "page.html")
        file.write_text(inputs.usual.html, encoding="utf-8")
        ours, floor = in_turn(
            lambda: run_command("summarize", file, env={"PYTHONDONTWRITEBYTECODE": ""}).check_returncode(),
            lambda: subprocess.run([sys.executable, "-c", "import numpy"], check=True),
            rounds=9,
        )
    row("`skimlight summarize`", 1000 * ours, "ms")
    row("over Python with numpy", ours / floor, "x", at_most=4.5)


def pdf(inputs):
    """A PDF over HTTP, beside PDFium's bare text of it in the same process."""
    content = min(inputs.folder.glob("documents/*.pdf")).read_bytes()
    body = json.dumps({"document": {"data": base64.b64encode(content).decode()}}).encode()

    def bare_text():
        with closing(pypdfium2.PdfDocument(content)) as document:
            return [page.get_textpage().get_text_range() for page in document]

    def summary():
        status, reply = backend.request("POST", "/v1/summary", body)
        assert status == 200, reply

    with running_backend() as backend:
        ours, floor = in_turn(summary, bare_text, rounds=15)
    row(f"a PDF of {len(bare_text())} pages", 1000 * ours, "ms")
    row("over PDFium's bare text", ours / floor, "x", at_most=5)
