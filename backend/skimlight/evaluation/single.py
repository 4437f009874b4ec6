"""The trials of one document: its summary, and a summary for each question about it."""

from collections.abc import Iterator, Sequence

from skimlight.document import Document, Summary
from skimlight.errors import InvalidRequestError
from skimlight.evaluation.corpus import Line, Passage, bad_record
from skimlight.evaluation.judge import Judge
from skimlight.evaluation.places import letters, locate, overlap
from skimlight.evaluation.plan import Plan
from skimlight.evaluation.results import Output, Trial
from skimlight.jobs import text_of
from skimlight.language import Text
from skimlight.summary import summarize_text
from skimlight.summary.length import Length


def read_passage(passage: Passage, language: str | None) -> Text:
    return text_of(Document(text=passage.text, title=passage.title, snippet=passage.snippet, language=language))


def summaries(text: Text, methods: Sequence[str], length: Length, query: str | None) -> Iterator[tuple[str, Summary]]:
    """The product's own summary by each method that reads the text's language."""
    for method in methods:
        try:
            yield method, summarize_text(text, length, query or None, method)
        except InvalidRequestError as error:
            if error.code != "unsupported-language":
                raise


def lines_of(summary: Summary) -> tuple[str, ...]:
    return tuple(sentence.text for sentence in summary.sentences)


def summary_trials(line: Line, plan: Plan) -> Iterator[Trial]:
    example, references = line.example, line.example.reference_texts
    if not (example.text or (references and not plan.methods)):
        raise bad_record("The record has no `text`, `documents` or `results`. Add the text to summarize.")
    text = read_passage(example if example.text else Passage(), example.lang)
    judge = Judge(text, references, plan, example.sentence_scores)
    made = {system: judge.output_of(summary) for system, summary in line.made.items()}
    for name, length in plan.named_lengths.items():
        outputs = {
            method: judge.output(lines_of(summary), judge.order(method, length))
            for method, summary in summaries(text, plan.methods, length, example.query)
        }
        yield Trial("summaries", name, example.title or "", text.language, references, outputs | made)


def question_trials(line: Line, plan: Plan) -> Iterator[Trial]:
    """A summary succeeds where it holds over half of an answer, at the place that the record gives."""
    source = line.example.text or ""
    text = read_passage(line.example, line.example.lang)
    places = locate(text.sentences, letters(source))
    for question in line.example.queries or []:
        answers = tuple(source[start:end] for start, end in question.spans)
        spans = [(len(letters(source[:start])), len(letters(source[:end]))) for start, end in question.spans]
        for name, length in plan.named_lengths.items():
            outputs = {}
            for method, summary in summaries(text, plan.methods, length, question.query):
                held = [place for sentence in summary.sentences if (place := places[sentence.index])]
                success = any(2 * sum(overlap(place, span) for place in held) > span[1] - span[0] for span in spans)
                compression = summary.size.words / max(1, summary.source_size.words)
                outputs[method] = Output(
                    lines_of(summary), {"task-success": float(success), "compression": compression}
                )
            yield Trial("questions", name, question.query, text.language, answers, outputs)
