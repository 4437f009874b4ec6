"""Makes a Summary of a Text."""

from skimlight.document import Size, Style, Summary
from skimlight.errors import NothingToSummarizeError
from skimlight.language import Text
from skimlight.rank import ranker
from skimlight.summary.length import Length, fill, goal_for
from skimlight.summary.links import cite


def summarize_text(
    text: Text, length: Length = "brief", query: str | None = None, method: str = "auto", style: Style = "indicative"
) -> Summary:
    rank, page, sizes = ranker(method), text.page, text.terms.sizes
    if not (text.sentences or page.search or page.items or page.card):
        raise NothingToSummarizeError(
            "no-text", "There is no prose to summarize. Try a page or file with running text."
        )
    goal = goal_for(length, sizes, style)
    chosen = fill(rank(text, goal), sizes, goal) if text.sentences else []
    return Summary(
        title=page.title,
        url=page.url,
        language=text.language,
        kind=page.kind,
        sentences=tuple(cite(text, index) for index in chosen),
        keyphrases=(),
        notices=page.notices,
        source_size=Size(len(sizes), int(sizes.sum())),
        size=Size(len(chosen), int(sizes[chosen].sum())),
        card=page.card,
        items=page.items,
        search=page.search,
    )
