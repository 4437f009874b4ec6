"""How time and memory grow, and how the backend bears many requests."""

import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from statistics import median

import psutil

import skimlight
from skimlight.limits import TEXT_CHARACTERS
from skimlight.rank import available_methods
from tests.backend_process import running_backend
from tests.benchmarks.timing import post, row, seconds

_ABOUT_LINEAR = 15


def _peak_bytes(work, *arguments, **options):
    tracemalloc.start()
    work(*arguments, **options)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def _growth(name, work, small, large, **options):
    work(small, **options)
    longer = seconds(work, large, **options) / seconds(work, small, repeats=3, **options)
    row(f"{name}: time", longer, at_most=_ABOUT_LINEAR)
    row(
        f"{name}: memory",
        _peak_bytes(work, large, **options) / _peak_bytes(work, small, **options),
        at_most=_ABOUT_LINEAR,
    )


def growth(inputs):
    """The cost of ten times the input, up to the limits."""
    small, large = inputs.text(TEXT_CHARACTERS // 10), inputs.text(TEXT_CHARACTERS)
    for method in available_methods():
        _growth(method, skimlight.summarize, small, large, method=method)
    _growth("auto, 20 percent", skimlight.summarize, small, large, length={"percent": 20})
    snippets = [skimlight.Document(**fields) for fields in inputs.snippets(500)]
    _growth("500 snippets", skimlight.digest, snippets[:50], snippets)


def digest(inputs):
    """A digest of ten pages, beside their ten summaries."""
    documents = [page.document for page in inputs.spread(10)]
    with running_backend() as backend:
        alone = sum(seconds(post, backend, "summary", document=document, repeats=5) for document in documents)
        row(
            "digest over summaries", seconds(post, backend, "digest", documents=documents, repeats=5) / alone, at_most=2
        )


def memory(inputs):
    """The backend's resident memory as pages go by."""
    with running_backend() as backend:
        for number, page in enumerate(islice(cycle(inputs.pages), 2000), 1):
            post(backend, "summary", document=page.document)
            if number % 500 == 0:
                row(
                    f"after {number} pages",
                    psutil.Process(backend.process.pid).memory_info().rss / 1e6,
                    "MB",
                    at_most=250,
                )


def clients(inputs):
    """Sixteen clients at once, and a small page during a huge one."""
    with running_backend() as backend, ThreadPoolExecutor(16) as pool:
        statuses = pool.map(lambda page: backend.post("summary", document=page.document)[0], inputs.articles)
        row("errors with 16 clients", sum(status not in (200, 422) for status in statuses), at_most=0)

        html = "".join(
            f"<p>{line}</p>" for line in inputs.text(TEXT_CHARACTERS * 9 // 10).replace("<", "").split("\n\n")
        )
        huge = pool.submit(seconds, post, backend, "summary", document={"html": f"<article>{html}</article>"})
        pause, waits = threading.Event(), []
        while not huge.done():
            waits.append(seconds(post, backend, "summary", document=inputs.small.document))
            pause.wait(0.1)
        row("the huge page", 1000 * huge.result(), "ms")
        row("a small page during it, median", 1000 * median(waits), "ms")
        row("the slowest small page, over the huge one", max(waits) / huge.result(), at_most=0.25)
