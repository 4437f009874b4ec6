"""BCP 47 language tags."""

import re

UNKNOWN = "und"
_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{1,8}){0,6}")


def canonical_tag(tag: str) -> str | None:
    """The tag in its usual letter case, or None if it is not one."""
    lowered = tag.strip().replace("_", "-").lower()
    if not _TAG.fullmatch(lowered):
        return None
    language, *rest = lowered.split("-")
    return "-".join([language, *({2: part.upper(), 4: part.title()}.get(len(part), part) for part in rest)])


def base_language(tag: str) -> str:
    """The code under which the libraries know the language."""
    language = tag.partition("-")[0]
    return {"nb": "no", "nn": "no", "prs": "fa", "fil": "tl", "in": "id", "iw": "he"}.get(language, language)
