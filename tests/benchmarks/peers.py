"""Skimlight beside what one could put together from the stock libraries."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import langdetect
import trafilatura
from nltk.tokenize import PunktSentenceTokenizer, word_tokenize
from sumy.nlp.stemmers import Stemmer
from sumy.parsers.plaintext import PlaintextParser
from sumy.summarizers.text_rank import TextRankSummarizer
from sumy.utils import get_stop_words

from skimlight.launcher.messages import framed
from tests.backend_process import Backend, free_port, run_command, running_backend
from tests.benchmarks.timing import post, row, seconds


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
            ("all", times, 5),
            ("shorter half", times[: len(times) // 2], 2),
            ("longest tenth", times[-len(times) // 10 :], 10),
        )
        for name, part, target in parts:
            mine, theirs = map(sum, zip(*part, strict=True))
            row(f"times as fast, {name}", theirs / mine, at_least=target)
        novel = seconds(post, backend, "summary", document=inputs.book.document, repeats=3)
        row(
            "a novel, over trafilatura alone",
            novel / seconds(trafilatura.extract, inputs.book.html, repeats=3),
            at_most=3,
        )


def cold(inputs):
    """A first summary, beside merely importing Flask, trafilatura and scikit-learn's text module."""
    imports = [sys.executable, "-c", "import flask, trafilatura, sklearn.feature_extraction.text"]
    baseline = seconds(subprocess.run, imports, check=True, repeats=5)
    row("the imports", 1000 * baseline, "ms")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "page.html")
        file.write_text(inputs.usual.html, encoding="utf-8")
        row(
            "`skimlight summarize`, over them", seconds(run_command, "summarize", file, repeats=5) / baseline, at_most=1
        )

    def launched():
        port = free_port()
        launcher = [sys.executable, "-m", "skimlight.launcher"]
        started = seconds(subprocess.run, launcher, input=framed({"port": port}), capture_output=True, check=True)
        answered = seconds(post, Backend(port), "summary", document=inputs.usual.document)
        run_command("stop", "--port", port)
        return started + answered

    row("launcher to first summary, over them", median(launched() for _ in range(5)) / baseline, at_most=1)
