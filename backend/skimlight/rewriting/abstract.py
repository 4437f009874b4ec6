"""From a page's extract, through the model, to sentences with their sources."""

import re

from skimlight.document import Notice, Record, Sentence
from skimlight.errors import ModelUnavailableError
from skimlight.language import Text
from skimlight.language.sentences import split_sentences
from skimlight.language.terms import words
from skimlight.read.tidy import tidy
from skimlight.rewriting.chat import complete
from skimlight.rewriting.extract import long_extract
from skimlight.rewriting.prompt import RewriteStyle, prompt_for
from skimlight.rewriting.settings import Model
from skimlight.rewriting.support import Evidence
from skimlight.summary.length import Length, goal_for
from skimlight.summary.links import cite

_MAX_SENTENCES = 15
_MAX_TOKENS = 1536
_MARKUP = re.compile(r"^(?:[-*•]|\d{1,2}[.)]) |^#+ .*|\*\*|`|</?text>")
_OPINION = Notice("opinion", "This is the model's opinion of the page.")
_DROPPED = Notice("sentences-dropped", "Sentences that the page does not bear out were left out.")
_NOTHING_SUPPORTED = Notice(
    "nothing-supported", "The page bears out nothing that the model wrote. Try again, or use a larger model."
)


class Written(Record, frozen=True):
    text: str
    sources: tuple[Sentence, ...]


class Rewrite(Record, frozen=True):
    sentences: tuple[Written, ...]
    style: RewriteStyle
    language: str
    notices: tuple[Notice, ...]


def rewrite_text(text: Text, model: Model, length: Length, style: RewriteStyle) -> Rewrite:
    """Has the model summarize an extract of the text, and keeps the sentences that the text supports."""
    extract = long_extract(text, "indicative" if style == "indicative" else "informative")
    goal = goal_for(length, text.terms.sizes)
    count = min(goal.sentences, _MAX_SENTENCES)
    amount = f"about {goal.words} words" if goal.words else f"{count} sentence{'s' * (count > 1)}"
    prompt = prompt_for(text.page.title, extract, text.language, style, amount)
    answer, cut_off = complete(model, prompt, _MAX_TOKENS)
    if cut_off and not answer.strip():
        detail = f"{model.name} spent all its tokens on thinking. Choose a model that answers directly."
        raise ModelUnavailableError("model-unavailable", detail)

    evidence = Evidence(text)
    kept: list[Written] = []
    dropped = used = 0
    for sentence in _sentences(answer, text.language, cut_off):
        size = len(words(sentence))
        if kept and (used + size / 2 > goal.words if goal.words else len(kept) >= count):
            break
        if sources := evidence.sources(sentence, opinion=style == "critical"):
            kept.append(Written(sentence, tuple(cite(text, index) for index in sources)))
            used += size
        else:
            dropped += 1
    notices = [_OPINION] if style == "critical" else []
    notices += [_DROPPED] if dropped else []
    return Rewrite(tuple(kept), style, text.language, tuple(notices if kept else [_NOTHING_SUPPORTED]))


def _sentences(answer: str, language: str, cut_off: bool) -> list[str]:
    """The answer's sentences, without list marks, headings, preambles, repeats or an unfinished last one."""
    lines = (tidy(_MARKUP.sub("", line.strip())) for line in answer.splitlines())
    found = [sentence for line in lines for sentence in split_sentences(line, language)]
    whole = found[:-1] if cut_off else found
    return list(dict.fromkeys(sentence for sentence in whole if not sentence.endswith((":", "："))))
