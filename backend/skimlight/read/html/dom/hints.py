"""What an element is, going by the words that web authors use in class names and ids."""

import re
from itertools import filterfalse

_VOCABULARY = {
    "menu": "nav navbar navigation menu megamenu submenu dropdown breadcrumb breadcrumbs pagination pager toc navbox",
    "footer": "footer copyright colophon",
    "comments": "comment comments commentlist disqus respond replies comentarios comentario commentaires commentaire "
    "kommentare kommentarer kommentar komentar komentarze commenti reacties yorumlar reviews",
    "consent": "consent gdpr cmp onetrust cookiebot didomi usercentrics cookiebanner cookienotice cookielaw",
    "promotion": "newsletter subscribe subscription signup optin promo cta donate donation advert advertisement ad ads "
    "sponsor sponsored share sharing sharedaddy related relatedposts recommended recommendations trending popular "
    "readmore recirc outbrain taboola popup modal disclaimer disclosure affiliate feedback bio tags login pullquote",
    "sidebar": "sidebar",
    "caption": "caption figcaption credit credits cutline legende leyenda legenda didascalia bildunterschrift bildtext",
    "infobox": "infobox hatnote",
    "byline": "byline author authors dateline timestamp date postmeta",
    "standfirst": "standfirst dek deck subtitle subhead subheadline subheading lede lead intro excerpt ingress "
    "chapo perex summary",
    "signature": "signature sig sign",
    "quote": "quote quoted bbquote",
    "references": "references reflist footnotes footnote endnotes bibliography",
    "note": "note notice alert announcement error errors warning tip admonition callout",
    "paywall": "paywall regwall paywalled",
    "transcript": "transcript transcription",
    "ornament": "icon icons symbols editsection tooltiptext",
}
HINT_NAMES = (*_VOCABULARY, "unread")
BOILERPLATE = frozenset({"menu", "footer", "comments", "consent", "promotion", "sidebar", "references"})
NO_HINTS: frozenset[str] = frozenset()

_HINTS = {word: hint for hint, words in _VOCABULARY.items() for word in words.split()}
_WORDS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
# "has-sidebar", "tag-newsletter" and "js-quote" tell of an element's state, subject or uses, not of what it is.
_MODIFIER = re.compile(r"(?:has|with|no|is|js|tag|category|topic)[-_]|.*[:\[]")
_HIDING = frozenset({"hidden", "hide", "d-none", "is-hidden", "hideme", "descriptor"})
_SHOWN_WHEN_WIDE = re.compile(r"(?:sm|md|lg|xl)[:-](?:block|flex|grid|inline|table)")
STRIKING = frozenset({"line-through", "text-decoration-line-through", "strike", "strikethrough"})
# For screen readers alone, or an icon's name or a tooltip in the middle of a sentence.
_NO_TEXT = re.compile(
    r"[\s_](?:sr-only|visually-?hidden|screen-reader-(?:text|only)|show-for-sr|v-visible-sr|element-invisible|"
    r"offscreen|katex-mathml|material-(?:icons|symbols)\S*|(?:mw-)?editsection|tooltiptext|link-icon)[\s_]"
)
# A word of each of the names above, so that only a name with a known word is looked at closely.
_UNREAD = "hidden hide none hideme descriptor through strike strikethrough sr visuallyhidden reader invisible offscreen"
_KNOWN_WORDS = (*_HINTS, *_UNREAD.split(), "mathml")
_SPELLINGS = frozenset(spelling for word in _KNOWN_WORDS for spelling in (word, word.title(), word.upper()))


class Hints(dict[str | None, frozenset[str]]):
    """The hints in each class attribute or id of one page, worked out when first looked up."""

    def __init__(self, rendered: bool) -> None:
        """In a page as it was rendered, no name hides or strikes anything."""
        super().__init__({None: NO_HINTS})
        self.rendered = rendered

    def __missing__(self, names: str) -> frozenset[str]:
        # Splitting is far quicker than the pattern, and does for names in lower case.
        words = names.replace("-", " ").replace("_", " ").split() if names.islower() else _WORDS.findall(names)
        hints = self[names] = NO_HINTS if _SPELLINGS.isdisjoint(words) else self._read(names, words)
        return hints

    def _read(self, names: str, words: list[str]) -> frozenset[str]:
        each = names.split()
        if any(map(_MODIFIER.match, each)):
            words = _WORDS.findall(" ".join(filterfalse(_MODIFIER.match, each)))
        hints = frozenset(filter(None, map(_HINTS.get, map(str.lower, words))))
        hides = not STRIKING.isdisjoint(each) or not (_HIDING.isdisjoint(each) or _SHOWN_WHEN_WIDE.search(names))
        return hints | {"unread"} if (hides and not self.rendered) or _NO_TEXT.search(f" {names.lower()} ") else hints
