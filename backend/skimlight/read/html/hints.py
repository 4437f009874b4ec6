"""What an element is, going by the words that web authors use in class names and ids."""

import re

_WORDS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_VOCABULARY = {
    "menu": "nav navbar navigation menu megamenu submenu dropdown breadcrumb breadcrumbs pagination pager toc navbox",
    "footer": "footer copyright colophon",
    "comments": "comment comments commentlist disqus respond replies",
    "consent": "consent gdpr cmp onetrust cookiebot didomi usercentrics cookiebanner cookienotice cookielaw",
    "pitch": "newsletter subscribe subscription signup optin promo cta donate donation advert advertisement ad ads "
    "sponsor sponsored share sharing sharedaddy related relatedposts recommended recommendations trending popular "
    "readmore recirc outbrain taboola popup modal disclaimer disclosure affiliate feedback bio tags editsection",
    "sidebar": "sidebar",
    "caption": "caption figcaption credit credits cutline",
    "byline": "byline author authors dateline timestamp date published postmeta",
    "standfirst": "standfirst dek deck subtitle subhead subheadline subheading lede lead intro excerpt ingress "
    "chapo perex summary",
    "signature": "signature sig sign",
    "quote": "quote quoted bbquote",
    "pullquote": "pullquote",
    "references": "references reflist footnotes footnote endnotes bibliography hatnote",
    "paywall": "paywall regwall paywalled",
    "transcript": "transcript transcription",
}
_HINTS = {word: hint for hint, words in _VOCABULARY.items() for word in words.split()}
# Names such as "has-sidebar" and "tag-newsletter" tell of the element's state or subject, not of what it is.
_ASIDES = re.compile(r"(?<!\S)(?:has|with|no|is|tag|category|topic)[-_]\S*|\S*[:\[]\S*")
BOILERPLATE = frozenset({"menu", "footer", "comments", "consent", "pitch", "sidebar", "pullquote", "references"})
NO_HINTS: frozenset[str] = frozenset()


def hints_of(names: str) -> frozenset[str]:
    if _HINTS.keys().isdisjoint(map(str.lower, _WORDS.findall(names))):
        return NO_HINTS
    words = map(str.lower, _WORDS.findall(_ASIDES.sub("", names)))
    return frozenset(_HINTS[word] for word in words if word in _HINTS)
