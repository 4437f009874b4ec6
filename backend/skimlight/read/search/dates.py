"""The date that an engine shows beside a result, or in front of its snippet."""

import datetime
import re

# How the months begin in English, German, Swedish, Dutch, French, Spanish, Portuguese, Italian, Indonesian and Russian.
_MONTHS = (
    "jan|ene|gen|янв",
    "feb|f[eé]v|фев",
    "m[aä]r|mrt|maa|мар",
    "a[pvb]r|апр",
    "ma[yijg]|mei|ма[йя]",
    "jun|juin|giu|июн",
    "jul|juil|lug|июл",
    "aug|ao[uû]|ag[ou]|авг",
    "se[pt]|сен",
    "o[ckut]t|окт",
    "nov|ноя",
    "d[eé][czs]|di[cz]|дек",
)
_MONTH = r"(?P<month>[^\W\d]{3,9})\.?"
_FORMS = (
    r"(?P<year>\d{4})(?:[-/.年]|\. )(?P<month>\d\d?)(?:[-/.月]|\. )(?P<day>\d\d?)(?:[日.]|T[\d:.+Z-]+)?",
    r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4})",
    rf"{_MONTH} (?P<day>\d\d?), (?P<year>\d{{4}})",
    rf"(?P<day>\d\d?)\.? (?:de )?{_MONTH},? (?:de )?(?P<year>\d{{4}})(?: г\.)?",
)
# A date that begins a sentence has no separator after it, and is not the result's date.
_SEPARATOR = r"(?:$| ?[-–—·•|] ?| \.\.\. )"
_AGE = re.compile(rf"\d+ ?(?:\w+ ago|天前|小时前){_SEPARATOR}")


def split_date(text: str) -> tuple[str | None, str]:
    """The date that leads the text, as YYYY-MM-DD, and the rest.

    An age such as "3 days ago" is dropped and gives no date, since a page may be read long after it was saved.
    """
    for form in _FORMS:
        if (match := re.match(form + _SEPARATOR, text)) and (date := _date(match)):
            return date, text[match.end() :]
    age = _AGE.match(text)
    return None, text[age.end() :] if age else text


def _date(match: re.Match[str]) -> str | None:
    month = match["month"].lower()
    named = (number for number, start in enumerate(_MONTHS, 1) if re.match(start, month))
    try:
        number = int(month) if month.isdecimal() else next(named, 0)
        return datetime.date(int(match["year"]), number, int(match["day"])).isoformat()
    except ValueError:
        return None
