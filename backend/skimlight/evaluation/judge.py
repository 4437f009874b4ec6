"""Takes every measure of a summary that its record allows."""

from collections.abc import Sequence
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
    """Scores the summaries of one text. The measures that the plan leaves out are mostly not taken."""

    def __init__(self, text: Text, references: Sequence[str], plan: Plan, votes: Sequence[Vote] | None = None) -> None:
        self._text, self._references, self._plan = text, references, plan
        self._votes = Votes(votes, text.language) if votes else None

    def output(self, sentences: Sequence[str], also: Scores | None = None) -> Output:
        """The summary with its scores, and with those in `also`."""
        scores = dict(also or {})
        if self._references and self._wants("rouge"):
            overlaps = rouge(" ".join(sentences), self._references, self._text.language, self._plan.references)
            for name, found in overlaps.items():
                scores |= {name: found.f, f"{name}-precision": found.precision, f"{name}-recall": found.recall}
        if self._votes:
            scores |= self._votes.agreement(sentences)
        if self._text.sentences and self._wants("compression", "retention", "cosine", "coherence", "dangling"):
            scores |= self._content.kept(sentences) | self._content.likeness(sentences) | self._content.flow(sentences)
        if self._text.sentences and self._wants("lsa"):
            scores |= self._content.latent_likeness(sentences)
        return Output(tuple(sentences), scores)

    def output_of(self, made: Made) -> Output:
        """The same for a summary made elsewhere, which is first split into sentences."""
        parts = made.splitlines() if isinstance(made, str) else made
        sentences = [sentence for part in parts for sentence in split_sentences(tidy(part), self._text.language)]
        return self.output(sentences)

    def order(self, method: str, length: Length) -> Scores:
        """How the method's order of all the sentences agrees with people's."""
        if not (self._votes and self._wants("spearman", "kendall")):
            return {}
        ranking = ranker(method)(self._text, goal_for(length, self._text.terms.sizes))
        return self._votes.correlation(self._text.sentences, ranking)

    @cached_property
    def _content(self) -> Content:
        return Content(self._text, self._references, self._plan.references)

    def _wants(self, *families: str) -> bool:
        return any(family in measure for family in families for measure in self._plan.measures)
