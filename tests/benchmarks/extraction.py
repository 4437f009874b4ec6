"""How much of each saved page's main text is read, and how little else."""

import re
from collections import Counter, defaultdict
from itertools import pairwise
from statistics import mean

import trafilatura

from skimlight.read.html import read_html
from tests.benchmarks.timing import row

_UNIT = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|[^\W\u3040-\u30ff\u3400-\u9fff]+")


def extraction(inputs):
    """F1 of word pairs against each page's labelled main text, beside trafilatura alone."""
    scores = defaultdict(list)
    for page in inputs.pages:
        # The labels of that set are another extractor's output.
        if page.text and page.file.parent.name != "readability":
            kind = page.kind or "article"
            ours = "\n".join(block.text for block in read_html(page.html, page.url).blocks)
            theirs = trafilatura.extract(page.html, include_comments=kind == "forum") or ""
            group = kind if kind in ("article", "forum", "documentation") else "other"
            scores[group].append((_f1(ours, page.text), _f1(theirs, page.text)))
    for group, pairs in sorted(scores.items()):
        ours, theirs = (mean(side) for side in zip(*pairs, strict=True))
        row(f"{group}, {len(pairs)} pages: trafilatura", theirs)
        row(f"{group}: Skimlight", ours, at_least=round(theirs + (3 if group == "forum" else -1), 1))


def _f1(text, label):
    found, wanted = (Counter(pairwise(_UNIT.findall(each.casefold()))) for each in (text, label))
    return 200 * (found & wanted).total() / max(1, found.total() + wanted.total())
