"""Whether repeated blocks are the answer to a search, or only teasers, comments or what is offered in its place."""

import re
from collections.abc import Sequence
from itertools import accumulate, takewhile

from selectolax.lexbor import LexborHTMLParser, LexborNode

from skimlight.document import Entry
from skimlight.language.endings import ends_sentence
from skimlight.read.lines import columns
from skimlight.read.search.query import Evidence
from skimlight.read.search.result import lines_of
from skimlight.read.search.stems import share_mentioned, stems_of

_HITS = (
    r"results?|match(es)?|hits?|items?|products?|posts?|articles?|treffer|(such)?ergebnisse?|résultats?|resultados?"
    r"|risultat[oi]|(sök|zoek)?resulta(t|ten|ter)|träff(ar)?|treff|hasil|результат\w*|نتیجه|نتایج"
)
_NONE = r"no|(?<![.,])0|zero|keine?|aucun|sin|ningún|nenhum|nessun|geen|inga|ingen|tidak ada|нет"
_NOTHING_FOUND = re.compile(
    rf"\b(({_NONE}) (\w+ )?({_HITS})|nothing (\w+ )?(found|matche[sd])|not? (\w+ ){{0,2}}found|nichts gefunden"
    r"|(not|\w+n['’]t) (find|match|return|yield) any\w*|no se (han )?encontr\w+|не найдено|یافت نشد|tidak ditemukan)\b"
    r"|[没沒]有?找到|未找到|找不到|見つかりません|결과가 없",
    re.IGNORECASE,
)
_COUNT = re.compile(
    rf"\b[1-9][\d.,]* (\w+ )?({_HITS})\b|\b({_HITS}):? \(?[1-9]|[1-9]\d* ?[条條个個件건]", re.IGNORECASE
)
_LONGEST_NOTICE = 200
_LONGEST_SNIPPET = 500


def answer_the_query(results: Sequence[Entry], first: LexborNode, query: str, evidence: Evidence) -> bool:
    """A search that found nothing offers "Popular articles" instead, in any language. Those do not hold the query."""
    stems = stems_of(query)
    shares = sorted(share_mentioned(f"{result.title} {result.snippet}", stems) for result in results)
    # One teaser may well be on the subject that brought the reader to an article.
    held = shares[len(shares) // 2 if evidence is Evidence.HINTED else -1] if stems else 0.5
    if held == 1:
        return True
    before = takewhile(lambda node: node.mem_id != first.mem_id, _root_of(first).traverse(include_text=True))
    notices = [line.replace(query, "") for line in lines_of(before) if len(line) < _LONGEST_NOTICE]
    if any(map(_NOTHING_FOUND.search, notices)):
        return False
    return held >= 0.5 or evidence is Evidence.VOUCHED or any(map(_COUNT.search, notices))


def is_article(tree: LexborHTMLParser, results: Sequence[Entry], evidence: Evidence) -> bool:
    """Whether the page has a text of its own beside the blocks. The less says "search", the less text will do."""
    body = tree.css_first("main, [role=main]") or tree.body
    if evidence >= Evidence.CERTAIN or body is None:
        return False
    texts = [text for result in results for text in (result.title, result.snippet)]
    allowed = 200 if evidence is Evidence.HINTED else max(300, sum(map(columns, texts)) // 2)
    # What runs on past a snippet's length is a section of an article, under a heading that is a link.
    allowed += sum(min(_prose_in(text), _LONGEST_SNIPPET) for text in texts)
    return any(prose > allowed for prose in accumulate(map(_prose_in, lines_of(body.traverse(include_text=True)))))


def _prose_in(line: str) -> int:
    """Its width if it reads as running text. By width, a Chinese sentence counts for about what it says."""
    width = columns(line)
    return width if width >= (20 if ends_sentence(line) else 100) else 0


def _root_of(node: LexborNode) -> LexborNode:
    while node.tag != "body" and node.parent is not None:
        node = node.parent
    return node
