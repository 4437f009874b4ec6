"""How time and memory grow, and how the backend bears many requests."""

import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle, islice
from statistics import median

import psutil

import skimlight
from skimlight.limits import TEXT_CHARACTERS
from skimlight.rank import available_methods
from tests.backend_process import running_backend
from tests.benchmarks.timing import in_turn, post, row, seconds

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
    snippets = [skimlight.Document(**fields) for fields in inputs.snippets(500)]
    _growth("500 snippets", skimlight.digest, snippets[:50], snippets)


def fifth(inputs):
    """A summary of 20 percent of the longest text allowed, beside that of a tenth of the text."""
    texts = inputs.text(TEXT_CHARACTERS // 10), inputs.text(TEXT_CHARACTERS)
    small, large = in_turn(*(partial(skimlight.summarize, text, length={"percent": 20}) for text in texts), rounds=3)
    row(f"{TEXT_CHARACTERS:,} characters", 1000 * large, "ms")
    row("over a tenth of them", large / small, "x", at_most=12)


def memory(inputs):
    """The backend's resident memory, without the answer model."""
    with running_backend() as backend, ThreadPoolExecutor(16) as pool:
        process = psutil.Process(backend.process.pid)

        def megabytes_after(page):
            post(backend, "summary", document=page.document)
            return process.memory_info().rss / 1e6

        sizes = [megabytes_after(page) for page in islice(cycle(inputs.pages), 2000)]
        row("after 1,000 pages", sizes[999], "MB")
        row("after 2,000 pages", sizes[-1], "MB", at_most=250)
        sizes = list(pool.map(megabytes_after, inputs.pages))
        row("after all pages again, from 16 clients at once", sizes[-1], "MB", at_most=250)
        row("the most meanwhile", max(sizes), "MB")


def clients(inputs):
    """A small page during a huge one."""
    with running_backend() as backend, ThreadPoolExecutor(1) as pool:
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
