"""Recognizes what stands in place of a page's text: a consent notice, a check for robots or a paywall.

A wall makes a demand of its reader, so its words count only where they open a sentence.
"""

import re

from skimlight.read.html.consent import addresses_reader, explains_consent
from skimlight.read.html.outline import HEADINGS, Outline, Run, prose_in, size_of
from skimlight.read.html.schema import Thing

_OPENING = r"(?:^\W{0,2}|[.!?…؟] |[。！？])(?:please |silakan |vänligen |لطفاً? )?"
_ROBOT_CHECK = re.compile(
    rf"(?:{_OPENING}|please |(?:hold|box|below|button|need) to )(?:"
    r"(?:verify|verifying|confirm|prove|let us know|make sure)(?: that)? you(?: are|.re) "
    r"(?:a )?(?:human|not a (?:ro)?bot)|are you a (?:robot|human)\W*$|"
    r"checking (?:your browser(?: before|\W*$)|if the site connection)|enable javascript and cookies to|"
    r"(?:we|our systems)(?: have|.ve) detected unusual|"
    r"complete the (?:security check|captcha)(?: to (?:access|continue|proceed)| below|\W*$)|"
    r"\S+ needs to review the security of your connection|(?:bekräfta|verifiera)r? att du (?:är (?:en )?män|inte är)|"
    r"(?:mem)?(?:verifikasi|buktikan) (?:bahwa )?anda (?:adalah |bukan )?(?:manusia|robot)|"
    r"[请請]完成.{0,4}[验驗][证證]|(?:正在|请)(?:验证|确认)您是否?是?真人|人机验证$|"
    r"ت[أا]یید کنید که (?:انسان|ربات))",
    re.I,
)
_ROBOT_TALK = re.compile(
    r"\b(?:ro)?bots?\b|human|captcha|verif|browser|javascript|security|connection|network|automat|\bid\b|"
    r"seconds|människa|säkerhet|manusia|keamanan|[验驗][证證]|真人|安全|ربات|انسان|امنیت",
    re.I,
)
_PAY = (
    r"(?:subscribe|sign (?:in|up)|log ?in|register|join|upgrade|"
    r"(?:become|create|start|get|buy) .{0,25}(?:member|account|subscri|trial))"
)
_READ_ON = (
    r"(?:(?:continue|keep) reading(?: (?:this|the) (?:article|story|post))?|"
    r"(?:read|unlock) (?:the (?:full|whole|rest of (?:the|this))|this) (?:article|story|post)|read the rest)"
)
_PAY_TO_READ = re.compile(
    rf"{_OPENING}(?:{_PAY}.{{0,60}} {_READ_ON}(?:\W*$|[.,!:]| and | for )|"
    rf"(?:to |want to )?{_READ_ON}(?:[.,?!:…]+| with| by).{{0,40}}(?:{_PAY}|subscri|trial)|"
    r"(?:the rest of )?this (?:\w+ )?(?:article|story|post|content) is (?:only |exclusively |reserved |available )*"
    r"(?:for|to) (?:\w+ ){0,2}(?:subscribers|members)|already a (?:paid )?subscriber\?|"
    r"(?:är du )?redan prenumerant\?|"
    r"(?:logga in|prenumerera|bli prenumerant).{0,40} läsa (?:vidare|hela (?:artikeln|texten))|"
    r"för att läsa (?:vidare|hela (?:artikeln|texten)).{0,40}(?:logga in|inloggad|prenum)|"
    r"(?:berlangganan|masuk).{0,30} untuk (?:\w*lanjut\w* (?:mem)?baca|(?:mem)?baca (?:artikel|berita|seleng))|"
    r"(?:cet article|la suite).{0,25} réservée? aux abonnés|(?:jetzt )?weiterlesen mit|"
    r"(?:este )?(?:artículo|contenido).{0,20} para suscriptores|"
    r"(?:请|請|立即)?(?:订阅|訂閱|付费|付費)(?:后|後|以|即可).{0,6}[阅閱][读讀](?:全文|本文|剩[余餘]|\W*$)|"
    r"(?:\S+ )?この記事は.{0,4}会員限定|برای (?:خواندن|مطالعه).? ادامه.{0,40}(?:اشتراک|مشترک|وارد))",
    re.I,
)
_LONGEST_CHECK = 500
_LONGEST_DEMAND = 300
_MOST_LINES = 150
_TEASER_SIZE = 1800


def is_wall(outline: Outline, chosen: list[Run], consent: set[Run]) -> bool:
    """Whether the page holds nothing but a check for robots, or the runs of a `consent` notice."""
    if len(outline.runs) > _MOST_LINES:
        return False
    own = [run for run in chosen if run.is_sentence and run not in consent and not run.box.enclosing("footer", "nav")]
    if prose_in(own) < _LONGEST_CHECK and _checks_for_robots(outline, own):
        return True
    return bool(consent) and prose_in(own) < _TEASER_SIZE and all(explains_consent(run.text) for run in own)


def _checks_for_robots(outline: Outline, sentences: list[Run]) -> bool:
    demands = [run for run in outline.runs if _ROBOT_CHECK.search(run.text[:_LONGEST_CHECK])]
    # A film or a lesson may have the same heading, but does not go on to address the reader.
    only_heading = all(run.box.tag in HEADINGS for run in demands)
    if not demands or (only_heading and sentences and not any(addresses_reader(run.text) for run in sentences)):
        return False
    about_it = size_of(run for run in sentences if _ROBOT_TALK.search(run.text))
    return 2 * about_it >= size_of(sentences)


def asks_payment(text: str) -> bool:
    return len(text) < _LONGEST_DEMAND and bool(_PAY_TO_READ.search(text))


def is_paywalled(outline: Outline, chosen: list[Run], things: list[Thing]) -> bool:
    """Whether a short text ends at a paywall. Many sites that declare one give the whole text all the same."""
    if not chosen or prose_in(chosen) > _TEASER_SIZE:
        return False
    declared = any(str(thing.get("isAccessibleForFree")).lower() == "false" for thing in things)
    last = chosen[-1].index
    closing = [run.index for run in chosen if run.is_sentence][-3:]
    ending = outline.runs[min([max(0, last - 3), *closing]) : last + 8]
    return (declared and prose_in(chosen) < _TEASER_SIZE / 2) or any(
        asks_payment(run.text) or any("paywall" in box.hints and box.start >= last > 0 for box in run.box.lineage())
        for run in ending
    )
