"""The benchmarks' inputs, from a data folder of saved pages."""

import gzip
import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from trafilatura.utils import decode_file


@dataclass(frozen=True)
class SavedPage:
    url: str
    text: str
    kind: str
    file: Path

    @cached_property
    def html(self):
        return decode_file(gzip.decompress(self.file.read_bytes()))

    @property
    def document(self):
        return {"html": self.html, "url": self.url}

    @property
    def question(self):
        """One that the page answers: it asks about the opening words of a line from the middle of the text."""
        lines = [line for line in self.text.splitlines() if len(line) > 80] or [self.text]
        return f"What about {' '.join(lines[len(lines) // 2].split()[:6])}?"


def saved_pages(folder, sets="pages/*"):
    """Each set is a folder of ID.html.gz files, described by its gold.jsonl.gz."""
    return [
        SavedPage(
            record.get("url") or "https://example.test/",
            record.get("text") or "",
            record.get("type") or "",
            gold.parent / f"{record['id']}.html.gz",
        )
        for gold in sorted(folder.glob(f"{sets}/gold.jsonl.gz"))
        for record in map(json.loads, gzip.decompress(gold.read_bytes()).splitlines())
    ]


class Inputs:
    def __init__(self, folder, answer_model=None):
        """`answer_model` is the folder of an installed one."""
        self.folder, self.answer_model = folder, answer_model
        self.pages = saved_pages(folder)
        self.articles = sorted((p for p in self.pages if p.kind == "article" and p.text), key=lambda p: len(p.text))
        self.small, self.usual = self.articles[len(self.articles) // 10], self.articles[len(self.articles) // 2]

    @cached_property
    def book(self):
        return max(saved_pages(self.folder, "pages/long"), key=lambda page: page.html.count("<p"))

    def spread(self, count):
        """Articles of every size."""
        return [self.articles[(2 * n + 1) * len(self.articles) // (2 * count)] for n in range(count)]

    def text(self, characters):
        """English prose. When the articles run out, their words come again in another order."""
        lines = [line for page in self.articles for line in page.text.splitlines() if line.isascii() and len(line) > 80]
        text = "\n\n".join(lines)
        turn = 0
        while len(text) < characters:
            turn += 1
            split = (line.split() for line in lines)
            text += "\n\n" + "\n\n".join(" ".join(words[:1] + words[1 + turn :] + words[1:turn]) for words in split)
        return text[:characters]

    def snippets(self, count):
        lines = self.text(count * 2000).split("\n\n")[::3][:count]
        return [
            {"url": f"https://site{n}.test/", "title": line[:50], "snippet": line[50:250]}
            for n, line in enumerate(lines)
        ]
