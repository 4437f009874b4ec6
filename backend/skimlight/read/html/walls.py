"""Recognizes what stands in front of a page's text: consent notices, checks for robots and paywalls."""

import re

from skimlight.read.html.outline import Outline, Run, prose_in
from skimlight.read.html.schema import Thing

_COOKIES = re.compile("kakor|کوکی|çerez|куки|クッキー|쿠키")
_ASKS = re.compile(
    r"\b(?:we|our|this (?:web)?site)\b.{0,60}\b(?:uses?|stores?|partners)\b|you (?:agree|consent|accept)|accept all|"
    r"reject all|your (?:consent|preferences|choices)|(?:cookie|privacy) (?:policy|settings|preferences)|"
    r"vi (?:och våra|använder)|samtyck|kami menggunakan|menyetujui|wir (?:und unsere|verwenden|nutzen)|zustimm|"
    r"nous utilisons|nos partenaires|utilizamos|usamos|utilizziamo|wij gebruiken|kullanıyoruz|используе|"
    r"我们使用|我們使用|本[网網]站使用|同意|استفاده می",
    re.I,
)
_PRIVACY = re.compile("cookie|consent|personali[sz]ed|privacy|personal data", re.I)
_ROBOT_CHECK = re.compile(
    r"(?:verify|verifying|confirm|prove|let us know)(?: that)? you(?: are|.re) (?:a )?(?:human|not a (?:ro)?bot)|"
    r"are you a robot|"
    r"checking (?:your browser|if the site connection)|enable javascript and cookies|unusual traffic from your|"
    r"review the security of your connection|complete the (?:security check|captcha)|press (?:&|and) hold|"
    r"请完成(?:安全|下列)?验证|人机验证",
    re.I,
)
_PAY_TO_READ = re.compile(
    r"(?:subscri|sign in|log in|register|member|account).{0,60}(?:(?:continue|keep) reading|read (?:the (?:full|rest)|"
    r"this (?:article|story)))|(?:continue|keep) reading.{0,60}(?:subscri|sign in|log in|member|account)|"
    r"to read the (?:full|rest).{0,40}(?:subscri|sign in|log in)|already a (?:paid )?subscriber|"
    r"(?:only|exclusively) (?:for|to|available to) (?:paid |paying )?(?:subscribers|members)|"
    r"is for (?:paid |paying )?subscribers|redan prenumerant|för att läsa (?:vidare|hela)|berlangganan untuk|"
    r"réservée? aux abonnés|weiterlesen mit|solo para suscriptores|"
    r"(?:订阅|訂閱|付费|付費)后?.{0,6}[阅閱][读讀]|有料会員|"
    r"برای (?:خواندن|مطالعه) ادامه",
    re.I,
)
_WALL_SIZE = 2500
_TEASER_SIZE = 1800


def _mentions_cookies(text: str) -> bool:
    return "ookie" in text or (not text.isascii() and bool(_COOKIES.search(text)))


def asks_consent(text: str) -> bool:
    return len(text) < 1200 and _mentions_cookies(text) and bool(_ASKS.search(text))


def is_about_cookies(title: str) -> bool:
    return _mentions_cookies(title) and len(title) > 20 and not _ASKS.search(title)


def is_wall(outline: Outline, chosen: list[Run]) -> bool:
    """Whether a short page holds nothing but a consent notice or a check for robots."""
    if prose_in(chosen) > _WALL_SIZE or len(outline.runs) > 150:
        return False
    if prose_in(chosen) < 500 and any(_ROBOT_CHECK.search(run.text) for run in outline.runs):
        return True
    asking = [run for run in outline.runs if asks_consent(run.text)]
    if not asking:
        return False
    sentences = [run for run in chosen if run.prose or run.text.endswith((".", "。"))]
    others = [run for run in sentences if run not in asking and not _PRIVACY.search(run.text)]
    notices = {run.box.parent for run in asking}
    return all(run.box.parent in notices for run in others) and prose_in(others) < 200


def asks_payment(text: str) -> bool:
    return len(text) < 300 and bool(_PAY_TO_READ.search(text))


def is_paywalled(outline: Outline, chosen: list[Run], things: list[Thing]) -> bool:
    """Whether a short text ends at a paywall. Many sites that declare one give the whole text all the same."""
    if not chosen or prose_in(chosen) > _TEASER_SIZE:
        return False
    declared = any(str(thing.get("isAccessibleForFree")).lower() == "false" for thing in things)
    last = chosen[-1].index
    ending = outline.runs[max(0, last - 3) : last + 8]
    return (declared and prose_in(chosen) < _TEASER_SIZE / 2) or any(
        asks_payment(run.text) or (run.index > last and any("paywall" in box.hints for box in run.box.lineage()))
        for run in ending
    )
