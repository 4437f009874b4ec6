"""Each sentence's way back to its place in the page."""

from urllib.parse import quote, urldefrag

from skimlight.document import Sentence
from skimlight.language import Text


def cite(text: Text, index: int) -> Sentence:
    sentence, url = text.sentences[index], text.page.url
    link = url and f"{urldefrag(url).url}#:~:text={quote(sentence, safe='').replace('-', '%2D')}"
    prefix = text.sentences[index - 1][-32:] if index else ""
    suffix = "".join(text.sentences[index + 1 : index + 2])[:32]
    return Sentence(sentence, index, link, prefix, suffix, author=text.block(index).author)
