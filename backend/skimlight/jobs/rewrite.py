"""The job that needs a language model."""

from skimlight.document import Absent, Document, Record
from skimlight.errors import ModelUnavailableError
from skimlight.jobs import text_of
from skimlight.rewriting.abstract import Rewrite, rewrite_text
from skimlight.rewriting.prompt import RewriteStyle
from skimlight.rewriting.settings import Model
from skimlight.summary.length import Length


class RewriteJob(Record, frozen=True):
    document: Document
    length: Length | Absent = None
    style: RewriteStyle | Absent = None

    def run(self, model: Model | None) -> Rewrite:
        if model is None:
            advice = "Name a local one with --model-url and --model, or in the configuration file."
            raise ModelUnavailableError("no-model", f"No language model is set up. {advice}")
        text = text_of(self.document)
        return rewrite_text(text, model, self.length or "brief", self.style or "indicative")
