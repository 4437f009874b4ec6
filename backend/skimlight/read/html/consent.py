"""Consent notices. Words alone never make one: it must also stand apart from the page's own text."""

import re

from skimlight.read.html.outline import TEXT_BLOCKS, Box, Outline, Run, prose_in, size_of

_COOKIE = r"(?<![a-z])(?:cookies?|kakor|kuki|çerez\w*|куки)(?![a-z])|کوکی|クッキー|쿠키"
_COOKIE_STEMS = ("ookie", "kakor", "kuki", "erez", "куки", "کوکی", "クッキー", "쿠키")
"""Far quicker to look for than the words."""
_ASKS = re.compile(
    r"\b(?:us(?:es?|ing)|stor(?:e|ing)|sets?|accept|allow|enable|använder|menggunakan|verwende[nt]|nutz(?:en|t)|"
    rf"utili[sz]\w+|usa(?:mos)?|gebruik\w+|использу\w+)(?: \S+){{0,3}} \W?(?:{_COOKIE})|"
    rf"使用.{{0,8}}(?:{_COOKIE})|(?:{_COOKIE}).{{0,60}}(?:استفاده می|kullan|を使用|사용)|"
    r"cookie (?:policy|settings|preferences)",
    re.I,
)
_PURPOSES = re.compile(
    r"consent|privacy|personal data|web ?site|\b(?:this|our) site|\bbrowsing|(?:your|user|best) experience|"
    r"\bads\b|advert|analy[tsz]|audience|tracking|third.part|our partners|(?:accept|reject) all|you agree|"
    r"samtyck|integritet|personuppgift|webbplats|sajt|annons|upplevelse|"
    r"privasi|situs|iklan|pengalaman|menyetujui|persetujuan|"
    r"datenschutz|zustimm|einwillig|webseite|werbung|confidentialité|publici[td]|notre site|privacidad|sitio|"
    r"experiencia|\bsito\b|toestemming|gizlilik|deneyim|сайт|соглас|サイト|사이트|"
    r"[隐隱]私|同意|[网網]站|[广廣]告|体验|體驗|حریم خصوصی|سایت|تبلیغ|تجربه",
    re.I,
)
_CONSENT = re.compile("consent|samtyck|persetujuan|einwillig|zustimm|toestemming|соглас|同意|رضایت", re.I)
_WE_OR_YOU = re.compile(
    r"\b(?:we|our|your?|this (?:web ?)?site|vi|vår[at]?|d(?:u|ig|in|itt|ina)|den(?:na| här)|kami|anda|situs ini|"
    r"wir|unsere\w*|sie|diese|nous|notre|nos|vous|ce site|nuestr\w+|\w+[ai]mos?|este|questo|wij|deze|"
    r"\w+(?:[ıiu]z|[ıi]zde)|мы|наш\w*|вы|этот|ما|شما|این (?:وب.?)?سایت)\b|我[们們]|[您你]|本[网網]?站|当サイト|사이트",
    re.I,
)
_ANSWER = re.compile(
    r"\W*(?:\w{1,4},? ){0,2}(?:accept(?:era?|eren)?|ace[pi]tar|accetta|akzeptieren|agree|allow|reject|decline|got it|"
    r"ok|okay|godkänn(?:er)?|tillåt|avvisa|förstår|setuju|terima|tolak|zustimmen|ablehnen|akkoord|kabul|принять)\b"
    r".{0,25}|.{0,6}(?:同意|接受|拒[绝絕]|동의|قبول|موافق|پذیر).{0,15}",
    re.I,
)
_PARAGRAPH_LENGTHS = range(12, 1200)
_LONGEST_NOTICE = 2500
_MOST_LINES = 150


def asks_consent(text: str) -> bool:
    """Whether a site says in it that it uses cookies, and what for."""
    if len(text) not in _PARAGRAPH_LENGTHS or not any(map(text.__contains__, _COOKIE_STEMS)):
        return False
    return bool(_ASKS.search(text)) and _speaks_of_privacy(text)


def explains_consent(text: str) -> bool:
    """Whether it may be a further paragraph of a consent notice."""
    return asks_consent(text) or (bool(_CONSENT.search(text)) and addresses_reader(text))


def addresses_reader(text: str) -> bool:
    """As a site does. A report on the same subject says neither "we" nor "you"."""
    return bool(_WE_OR_YOU.search(text))


def consent_runs(outline: Outline, headline: Run | None, title: str) -> set[Run]:
    """The text of the page's consent notices."""
    is_subject = bool(re.search(_COOKIE, title, re.I) or _PURPOSES.search(title))
    found: set[Run] = set()
    for box in {_container(run.box) for run in outline.runs if asks_consent(run.text)}:
        if box.end - box.start > _MOST_LINES or _is_among_paragraphs(box, outline):
            continue
        runs = outline.runs_in(box)
        sentences = [run for run in runs if run.is_sentence]
        others = [run for run in sentences if not _speaks_of_privacy(run.text)]
        if prose_in(runs) > _LONGEST_NOTICE or 2 * size_of(others) > size_of(sentences):
            continue
        # A manual or a privacy policy says the same things, but waits for no answer.
        may_be_text = others or is_subject or (headline and box.holds(headline.box))
        if not may_be_text or _awaits_answer(box, outline):
            found.update(runs)
    return found


def _speaks_of_privacy(text: str) -> bool:
    return bool(_PURPOSES.search(text)) and addresses_reader(text)


def _container(box: Box) -> Box:
    return next(outer for outer in box.lineage() if outer.tag not in TEXT_BLOCKS)


def _is_among_paragraphs(box: Box, outline: Outline) -> bool:
    """Some texts have a box for each paragraph. This looks at the paragraphs next to it."""
    if box.end - box.start > 1:
        return False
    return any(
        (other.parent, other.tag, other.classes, other.end - other.start) == (box.parent, box.tag, box.classes, 1)
        for run in outline.runs[max(0, box.start - 2) : box.end + 2]
        if run.is_sentence and not _speaks_of_privacy(run.text) and (other := _container(run.box))
    )


def _awaits_answer(box: Box, outline: Outline) -> bool:
    """Whether a button to accept or refuse belongs to it."""
    own = box
    while (outer := box.parent) and outer.end - outer.start <= _MOST_LINES:
        if any(run.is_sentence and not own.holds(run.box) for run in outline.runs_in(outer)):
            break
        box = outer
    controls = box.node.css("button, input, a, [role=button]")[:_MOST_LINES]
    return any(_ANSWER.fullmatch(node.text().strip() or node.attrs.get("value") or "") for node in controls)
