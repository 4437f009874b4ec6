"""The jobs that take one document."""

from msgspec.structs import replace

from skimlight.document import Absent, Document, MainText, Record, Style, Summary
from skimlight.errors import NothingToSummarizeError
from skimlight.jobs import Query, text_of
from skimlight.read.blocks import pack
from skimlight.read.tidy import tidy
from skimlight.summary import summarize_text
from skimlight.summary.length import Length


class TextJob(Record, frozen=True):
    document: Document

    def run(self) -> MainText:
        text = text_of(self.document)
        page = text.page
        if not (page.blocks or page.search):
            if page.notices:
                raise NothingToSummarizeError(page.notices[0].code, page.notices[0].message)
            raise NothingToSummarizeError("no-text", "The document holds no text. Try another page or file.")
        whole = "\n\n".join(block.text for block in page.blocks)
        return MainText(page.title, text.language, page.kind, whole, tuple(text.sentences), pack(page), page.search)


class SummaryJob(Record, frozen=True):
    document: Document
    length: Length | Absent = None
    query: Query | None = None
    method: str | None = None
    style: Style | Absent = None
    blocks: bool | None = None
    """Whether the reply should carry the page's blocks."""
    answer_model: bool | None = None
    """False asks for the built-in ranker's answer, which is there at once."""

    def run(self) -> Summary:
        text = text_of(self.document)
        query = tidy(self.query or "")
        length, method, style = self.length or "brief", self.method or "auto", self.style or "indicative"
        if query:
            from skimlight.answer.summary import summarize_for  # slow to import

            summary = summarize_for(text, query, length, method, style, use_model=self.answer_model is not False)
        else:
            summary = summarize_text(text, length, method=method, style=style)
        return replace(summary, blocks=pack(text.page)) if self.blocks else summary


def warm_up() -> None:
    """Summarizes a small page, so that the first real one does not wait for libraries and data to load."""
    paragraph = "<p>The tide rises twice a day in the harbour. The boats wait for it before they leave.</p>"
    SummaryJob(Document(html=f"<html><body><article><h1>Tides</h1>{paragraph * 4}</article></body></html>")).run()
