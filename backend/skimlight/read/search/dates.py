"""The date that an engine shows beside a result, or in front of its snippet."""

import datetime
import re

# In English, German, Swedish, Dutch, French, Spanish, Portuguese, Italian, Indonesian and Russian.
_MONTHS = (
    "january januari janvier enero janeiro gennaio января",
    "february februari février fevrier febrero fevereiro febbraio февраля",
    "march märz mars maart mrt marzo março maret марта",
    "aprile avril abril апреля",
    "mayo maio maj mei maggio мая май",
    "june junio juin junho giugno июня",
    "july julio juillet julho luglio июля",
    "augusti augustus août aout agosto agustus августа",
    "september septembre septiembre setembro settembre сентября",
    "october oktober octobre octubre outubro ottobre октября",
    "november novembre noviembre novembro ноября",
    "december dezember décembre decembre diciembre dezembro dicembre desember декабря",
)
_MONTH = r"(?P<month>[^\W\d]{3,10})\.?"
_FORMS = (
    # Without its zeros, 2024.1.2 is the number of a version.
    r"(?!\d{4}\.(?!\d\d\.\d\d)\d)"
    r"(?P<year>\d{4})(?:[-/.年]|\. )(?P<month>\d\d?)(?:[-/.月]|\. )(?P<day>\d\d?)(?:[日.]|T[\d:.+Z-]+)?",
    r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4})",
    rf"{_MONTH} (?P<day>\d\d?), (?P<year>\d{{4}})",
    rf"(?P<day>\d\d?)\.? (?:de )?{_MONTH},? (?:de )?(?P<year>\d{{4}})(?: г\.)?",
)
# A date that begins a sentence has no separator after it, and is not the result's date.
_SEPARATOR = r"(?:$| ?[-–—·•|] ?| \.\.\. )"
_PERIOD_END = re.compile("|".join(re.sub(r"\?P<\w+>", "", form) + r"(?:$|[.,:;]| ?[-–—·•|])" for form in _FORMS))
_AGE = re.compile(rf"\d+ ?(?:\w+ ago|天前|小时前){_SEPARATOR}")


def split_date(text: str) -> tuple[str | None, str]:
    """The date that leads the text, as YYYY-MM-DD, and the rest.

    An age such as "3 days ago" is dropped and gives no date, since a page may be read long after it was saved.
    """
    date, rest = _leading_date(text)
    if date:
        # Two dates in a row are a period that the text tells of.
        return (None, text) if _PERIOD_END.match(rest) else (date, rest)
    age = _AGE.match(text)
    return None, text[age.end() :] if age else text


def _leading_date(text: str) -> tuple[str | None, str]:
    for form in _FORMS:
        if (match := re.match(form + _SEPARATOR, text)) and (date := _date(match)):
            return date, text[match.end() :]
    return None, text


def _date(match: re.Match[str]) -> str | None:
    """Only a day on which a page can have been published. Persian, Hijri, Thai and Nepali years all fall outside."""
    try:
        date = datetime.date(int(match["year"]), _month(match["month"].lower()), int(match["day"]))
    except ValueError:
        return None
    return date.isoformat() if date.year >= 1900 and (date - datetime.date.today()).days <= 1 else None


def _month(word: str) -> int:
    """The number of the one month that this word names or abbreviates, or 0."""
    if word.isdecimal():
        return int(word)
    numbers = [number for number, names in enumerate(_MONTHS, 1) if f" {word}" in f" {names}"]
    return numbers[0] if len(numbers) == 1 else 0
