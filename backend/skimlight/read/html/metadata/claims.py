"""What kind of page its metadata and address claim that it is. The models weigh these claims."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from skimlight.read.html.metadata.schema import Thing, types_of

_STORY_TYPE = re.compile(r"(?<!Tech)Article$|BlogPosting|Report$")
_FORUM = re.compile(
    r"forum|foro\b|\b(?:bbs|boards?|community|discuss|discussions?|threads?|topics?|questions?|answers?|ask|issues|"
    r"comments|viewtopic|showthread|viewthread)\b|/[td]/"
)
_MANUAL = re.compile(r"^(?:docs?|developers?|man)\.|readthedocs|/(?:docs?|documentation|manual|reference|api)/")
_MANUAL_GENERATORS = re.compile("sphinx|docutils|mkdocs|docusaurus|vitepress|gitbook|doxygen|rustdoc|javadoc|antora")
_INDEX = re.compile(r"/(?:categor(?:y|ies)|tags?|collections?|archives?|authors?|forums?|sections?)/[^/]*/?$")
_SECTION = re.compile(r"(?:/[a-z-]+)?/(?:blog|news|events|articles|posts|stories|latest|upcoming|archives?)/?")
_ONE_PAGE = re.compile(r"(?:[-_][^-_/]+){3}|\d{5}|/\d{4}/\d\d/.")


class Claims(NamedTuple):
    story: bool
    """One dated piece of writing."""
    own_address: bool
    """The address has the long slug or the number of a single page, not the short name of a section."""
    section: bool
    """The address ends in the usual name of an index, such as /blog."""
    front: bool
    thread: bool
    forum: bool
    """The address is on a forum, of which the page may be a thread."""
    manual: bool
    video: bool
    """The page is a video's own."""
    embeds_video: bool
    product: bool
    collection: bool
    has_address: bool
    paywalled: bool


def claims_of(things: list[Thing], meta: dict[str, str], date: str | None, url: str | None) -> Claims:
    types = {name for thing in things for name in types_of(thing)}
    shared_as = meta.get("og:type", "").lower()
    address = urlsplit((url or "").lower())
    # A long slug is made of a title's words, which say nothing about the site.
    place = "/".join([address.hostname or "", *(step for step in address.path.split("/") if step.count("-") < 3), ""])
    front = bool(address.hostname) and address.path in ("", "/") and not re.search(r"\b(?:p|id)=", address.query)
    written = any(map(_STORY_TYPE.search, types))
    # A film's review is shared as a video too, and a wristwatch's is under /watch/.
    is_review = (written or "Review" in types) and "VideoObject" not in types and "og:video" not in meta
    at_video = bool(re.search(r"/(?:watch|videos?)/", place) and (address.query or _ONE_PAGE.search(address.path)))
    return Claims(
        story=written or (shared_as == "article" and bool(date) and not front),
        own_address=bool(_ONE_PAGE.search(address.path)) and not _INDEX.search(address.path),
        section=bool(address.hostname) and not address.query and bool(_SECTION.fullmatch(address.path)),
        front=front,
        thread=bool(types & {"DiscussionForumPosting", "QAPage"}),
        forum=bool(_FORUM.search(place)),
        manual=bool(
            types & {"TechArticle", "APIReference"}
            or _MANUAL.search(place)
            or _MANUAL_GENERATORS.search(meta.get("generator", "").lower())
        ),
        video=(shared_as.startswith("video") or at_video) and not is_review,
        embeds_video="VideoObject" in types and not written,
        product="Product" in types or "product" in shared_as,
        collection=bool(types & {"CollectionPage", "ItemList"} or _INDEX.search(address.path)),
        has_address=bool(address.hostname),
        paywalled=any(str(thing.get("isAccessibleForFree")).lower() == "false" for thing in things),
    )
