"""The trials of one document: its summary, and a summary for each question about it."""

from collections.abc import Iterator, Sequence

from skimlight.answer.summary import summarize_for
from skimlight.document import Document, Sentence
from skimlight.errors import InvalidRequestError
from skimlight.evaluation.content import compression
from skimlight.evaluation.corpus import Line, Passage, bad_record
from skimlight.evaluation.judge import Judge
from skimlight.evaluation.places import letters, locate, overlap
from skimlight.evaluation.plan import Plan
from skimlight.evaluation.results import Output, Trial
from skimlight.jobs import text_of
from skimlight.language import Text
from skimlight.rank import ranker
from skimlight.summary.length import Length, fill, goal_for
from skimlight.summary.links import cite_all


def read_passage(passage: Passage, language: str | None) -> Text:
    return text_of(Document(text=passage.text, title=passage.title, snippet=passage.snippet, language=language))


def summaries(text: Text, plan: Plan, length: Length, query: str | None) -> Iterator[tuple[str, tuple[Sentence, ...]]]:
    """The sentences that each method gives, if it reads the text's language."""
    for method in plan.methods:
        try:
            if plan.as_published and method != "auto" and not query:
                goal = goal_for(length, text.terms.sizes)
                yield method, tuple(cite_all(text, fill(ranker(method)(text, goal), text.terms.sizes, goal)))
            else:
                yield method, summarize_for(text, query, length, method).sentences
        except InvalidRequestError as error:
            if error.code != "unsupported-language":
                raise


def lines_of(sentences: Sequence[Sentence]) -> tuple[str, ...]:
    return tuple(sentence.text for sentence in sentences)


def summary_trials(line: Line, plan: Plan) -> Iterator[Trial]:
    """One for each length: the methods' summaries of the record's text, beside those made elsewhere."""
    example, references = line.example, line.example.reference_texts
    if not (example.text or (references and not plan.methods)):
        raise bad_record("The record has no `text`, `documents` or `results`. Add the text to summarize.")
    text = read_passage(example if example.text else Passage(), example.lang)
    judge = Judge(text, references, plan, example.sentence_scores)
    made = {system: judge.output_of(summary) for system, summary in line.made.items()}
    for name, length in plan.named_lengths.items():
        outputs = {
            method: judge.output(lines_of(summary), judge.order(method, length))
            for method, summary in summaries(text, plan, length, example.query)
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
            for method, summary in summaries(text, plan, length, question.query):
                indices = (one.index for one in summary if text.sentences[one.index : one.index + 1] == [one.text])
                held = [place for index in indices if (place := places[index])]
                success = any(2 * sum(overlap(place, span) for place in held) > span[1] - span[0] for span in spans)
                scores = {"task-success": float(success), "compression": compression(lines_of(summary), text)}
                outputs[method] = Output(lines_of(summary), scores)
            yield Trial("questions", name, question.query, text.language, answers, outputs)
