"""Pages to ask, and short ways to ask them."""

from skimlight.answer.summary import summarize_for
from skimlight.document import Block
from tests.summary.texts import text_of


def table(header, *rows):
    return [Block(header, "table", bold=len(header)), *(Block(row, "table") for row in rows)]


FERRY = text_of(
    "The Skerry ferry links the harbour with the outer islands. The crossing takes 45 minutes in calm weather.",
    "The boat was built in 1998 and has an open upper deck. People who get seasick should sit low and near the middle.",
    Block("Tickets", "heading", 2),
    *table("Passenger | Single | Return", "Adult | $12 | $20", "Cyclist | $15 | $26"),
    Block("Dogs", "heading", 2),
    "Pets on a lead travel on the lower deck.",
    Block("Our view", "heading", 2),
    "Pros:",
    Block("Fine views of the lighthouse", "item"),
    "Cons:",
    Block("Crowded on summer weekends", "item"),
    title="The Skerry ferry",
    url="https://example.test/ferry",
)
MUSEUM = text_of(
    "The harbour museum tells of life on the islands. Its oldest exhibit is a canoe from the Bronze Age.",
    "A visit takes about two hours. The cafe serves soup and bread.",
    title="The harbour museum",
)


def best(text, query, length="brief", **options):
    [found] = [sentence for sentence in summarize_for(text, query, length, **options).sentences if sentence.best]
    return found


def codes(text, query):
    return [notice.code for notice in summarize_for(text, query).notices]
