"""What the larger jobs cost, beside plain summaries of the same pages."""

import tempfile
from collections import Counter
from pathlib import Path
from statistics import median

import psutil

from tests.backend_process import running_backend
from tests.benchmarks.timing import post, row, seconds

_SEARCHES, _QUESTIONS = 8, 30


def results(inputs):
    """The backend's processor time for ten results as the extension reads them: their snippets, then their pages."""
    spent, pages = Counter(), inputs.spread(10 * _SEARCHES)
    with running_backend() as backend:
        process = psutil.Process(backend.process.pid)

        def charge(name, route, *bodies):
            spent[name] -= sum(process.cpu_times()[:2])
            for body in bodies:
                post(backend, route, **body)
            spent[name] += sum(process.cpu_times()[:2])

        for number, found in enumerate([pages[:10], *(pages[start::_SEARCHES] for start in range(_SEARCHES))]):
            query, documents = found[5].question, [page.document for page in found]
            snippets = [{"url": page.url, "title": page.text[:50], "snippet": page.text[50:250]} for page in found]
            charge("plain", "summary", *({"document": document} for document in documents))
            charge("asked", "summary", *({"document": document, "query": query} for document in documents))
            charge("digests", "digest", {"documents": snippets, "query": query})
            charge("digests", "digest", {"documents": documents, "query": query, "blocks": True})
            if not number:  # the first search loads what the others need
                spent.clear()
    row("both digests", 1000 * spent["digests"] / _SEARCHES, "ms")
    row("over ten summaries with the same query", spent["digests"] / spent["asked"], "x", at_most=1.3)
    row("over ten summaries without it", spent["digests"] / spent["plain"], "x")


def question(inputs):
    """A question over HTTP, beside a plain summary of the same article."""
    _questions(inputs, "with the built-in ranker")
    if not inputs.answer_model:
        print("  with the answer model: skipped, as it is not installed")
        return
    with tempfile.TemporaryDirectory() as home:
        Path(home, inputs.answer_model.name).symlink_to(inputs.answer_model, target_is_directory=True)
        _questions(inputs, "with the answer model", env={"SKIMLIGHT_HOME": home}, at_most=20)


def _questions(inputs, name, env=None, at_most=None):
    with running_backend(env=env) as backend:
        times = [
            [seconds(post, backend, "summary", document=page.document, query=query) for query in (None, page.question)]
            for page in [inputs.usual, *inputs.spread(_QUESTIONS)]
        ]
    plain, asked = map(median, zip(*times[1:], strict=True))
    row(f"{name}, median of {_QUESTIONS} articles", 1000 * asked, "ms")
    row("over a plain summary", asked / plain, "x", at_most=at_most)
