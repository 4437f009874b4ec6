"""Small pages for the tests to read."""

import json

from skimlight.document import PROSE_ROLES
from skimlight.read.html import read_html

STORY = [
    "The harbour board voted on Tuesday to dredge the inner basin, which has silted up since the breakwater was built.",
    "Fishing boats now wait outside for as much as three hours a day, and two skippers have moved along the coast.",
    "Work is to begin in April and should take eleven weeks, provided that the spoil can be dumped beyond the reef.",
    "Divers who surveyed the reef last summer have asked for a second site, since the mud could smother young kelp.",
    "The board will pay for the work by raising mooring fees, which have stayed the same for nearly a whole decade.",
]
ADDRESS = "https://example.test/page"


def paragraphs(texts=STORY):
    return "".join(f"<p>{text}</p>" for text in texts)


def page(body, head="", title="Harbour to be dredged"):
    return f"<!doctype html><html><head><title>{title}</title>{head}</head><body>{body}</body></html>"


def article(extra="", before=""):
    return f"<article><h1>Harbour to be dredged</h1>{before}{paragraphs()}{extra}</article>"


def stated(**thing):
    return f'<script type="application/ld+json">{json.dumps({"@type": thing.pop("type"), **thing})}</script>'


def teasers(count):
    return "".join(
        f'<div class="card"><h3><a href="/story/{n}">Ferry route {n} gets a new timetable</a></h3>'
        f"<p>Passengers on route {n} will be able to leave an hour earlier from the first of next month.</p></div>"
        for n in range(count)
    )


def read(body, head="", url=ADDRESS, **title):
    return read_html(page(body, head, **title), url)


def prose(read_page):
    return [block.text for block in read_page.blocks if block.role in PROSE_ROLES]


def codes(read_page):
    return [notice.code for notice in read_page.notices]
