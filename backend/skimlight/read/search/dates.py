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

# Ages, in those languages and in Danish, Norwegian, Polish, Turkish, Persian, Arabic, Hindi, Chinese, Japanese, Korean.
_HOURS_IN_UNIT = {
    r"m|mins?|minu\w+|menit|минут\w*|dakika|دقیقه|دقيقة|دقائق|मिनट|分[钟鐘]?|분": 1 / 60,
    r"h|hrs?|hours?|stunden?|std|tim\w+|uur|heures?|horas?|or[ae]|jam|час\w*|godz\w*|saat"
    r"|ساع\w+|घंट..?|小[时時]|時間|시간": 1,
    r"d|days?|tag(en)?|dag\w*|jours?|d[ií]as?|giorn[oi]|hari|день|дн\w+|dni|dzień|gün|روز|يوم\w*|أيام|दिन|[天日일]": 24,
    r"w|weeks?|wochen?|veck\w+|u[gk]er?|weken|sema\w+|settiman.|minggu|недел.|ty\w+|hafta"
    r"|هفته|أسابيع|[周週]間?|주": 168,
    r"mo|mon[a-z]*|mån\w+|maand\w*|mois|m[eê]s\w*|bulan|месяц\w*|miesi\w+|ay|ماه|أشهر|महीने|[个個かヶ]月|개월": 730,
    r"y|years?|jahr(en)?|år|jaar|ans?|a[nñ]os?|ann[oi]|tahun|года?|лет|rok|lata?|yıl|سال|سنوات|साल|[年년]": 8766,
}
_AGE = re.compile(
    r"(?P<before>(?:vor|för|for|il y a|hace|há|قبل|منذ) )?(?P<count>\d\d?|(?:an?|eine[mr]|ee?n|ett|u[nm][ae]?)\b) ?"
    r"(?P<unit>[^\d ]{1,10}?)\.? ?"
    rf"(?P<after>ago|sedan|siden|geleden|atrás|fa|(?:yang )?lalu|назад|temu|önce|پیش|قبل|पहले|前|전)?{_SEPARATOR}",
    re.IGNORECASE,
)


def split_date(text: str) -> tuple[str | None, str]:
    """The date that leads the text, as YYYY-MM-DD, and the rest. An age such as "3 days ago" counts from now."""
    date, rest = _leading_date(text)
    if date:
        # Two dates in a row are a period that the text tells of.
        return (None, text) if _PERIOD_END.match(rest) else (date, rest)
    if (age := _AGE.match(text)) and (age["before"] or age["after"]):
        for unit, hours in _HOURS_IN_UNIT.items():
            if re.fullmatch(unit, age["unit"].lower()):
                elapsed = datetime.timedelta(hours=hours * (int(age["count"]) if age["count"].isdecimal() else 1))
                return (datetime.datetime.now() - elapsed).date().isoformat(), text[age.end() :]
    return None, text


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
