"""Takes every measure of a summary that its record allows."""

from collections.abc import Callable, Sequence
from functools import cached_property

from skimlight.evaluation.content import Content
from skimlight.evaluation.corpus import Made, Vote
from skimlight.evaluation.plan import Plan
from skimlight.evaluation.results import Output, Scores
from skimlight.evaluation.rouge import rouge
from skimlight.evaluation.votes import Votes
from skimlight.language import Text
from skimlight.language.sentences import split_sentences
from skimlight.rank import ranker
from skimlight.read.tidy import tidy
from skimlight.summary.length import Length, goal_for


class Judge:
    """The summaries of one text. It spares itself the measures that the plan leaves out."""

    def __init__(self, text: Text, references: Sequence[str], plan: Plan, votes: Sequence[Vote] | None = None) -> None:
        self._text, self._references, self._plan = text, references, plan
        self._votes = Votes(votes, text.language) if votes else None

    def output(self, sentences: Sequence[str], also: Scores | None = None) -> Output:
        scores = dict(also or {})
        for measure in self._measurers:
            scores |= measure(sentences)
        return Output(tuple(sentences), scores)

    def output_of(self, made: Made) -> Output:
        """Of a summary made elsewhere."""
        parts = made.splitlines() if isinstance(made, str) else made
        return self.output(
            [sentence for part in parts for sentence in split_sentences(tidy(part), self._text.language)]
        )

    def order(self, method: str, length: Length) -> Scores:
        """How the method's order of all the sentences agrees with people's."""
        if not (self._votes and self._wants("spearman", "kendall")):
            return {}
        ranking = ranker(method)(self._text, goal_for(length, self._text.terms.sizes))
        return self._votes.correlation(self._text.sentences, ranking)

    @cached_property
    def _measurers(self) -> list[Callable[[Sequence[str]], Scores]]:
        measurers: list[Callable[[Sequence[str]], Scores]] = []
        if self._references and self._wants("rouge"):
            measurers.append(self._rouge)
        if self._votes and self._wants("sentence", "utility"):
            measurers.append(self._votes.agreement)
        if self._text.sentences:
            content = Content(self._text, self._references, self._plan.references)
            by_name = {
                ("compression", "retention"): content.kept,
                ("cosine",): content.likeness,
                ("lsa",): content.latent_likeness,
                ("coherence", "dangling"): content.flow,
            }
            measurers += [measure for names, measure in by_name.items() if self._wants(*names)]
        return measurers

    def _wants(self, *families: str) -> bool:
        return any(family in measure for family in families for measure in self._plan.measures)

    def _rouge(self, sentences: Sequence[str]) -> Scores:
        scores: Scores = {}
        for name, found in rouge(
            " ".join(sentences), self._references, self._text.language, self._plan.references
        ).items():
            scores |= {name: found.f, f"{name}-precision": found.precision, f"{name}-recall": found.recall}
        return scores
