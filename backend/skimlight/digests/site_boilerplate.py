"""Wording that pages share whatever they are about, and that would otherwise make topics of its own."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from skimlight.digests.records import Source

_TITLE_AND_ENDING = re.compile(r"(.+) [-|–—·•»:]+ (.+)")
_COMPARED_CHARACTERS = 50  # engines cut one description off at different places

PAGE_WORDS = {
    "de": "startseite seite webseite website offizielle willkommen informationen online finden bietet kostenlos",
    "en": """home homepage page site website web online official welcome information info details links click www com
        org html http https free provides offers includes features contains find read view visit see learn related
        available latest best top new article post reference news blog photos wikipedia encyclopedia""",
    "es": "inicio página sitio web oficial bienvenido información online ofrece encuentra gratis",
    "fa": "صفحه سایت وبسایت رسمی اصلی اطلاعات آنلاین رایگان",
    "fr": "accueil page site web officiel bienvenue informations propose découvrez gratuit",
    "id": "beranda halaman situs web resmi informasi online gratis terbaru",
    "sv": "startsida sida hemsida webbplats officiella välkommen information online erbjuder läs gratis",
    "tr": "anasayfa sayfa sayfası site sitesi web resmi hoşgeldiniz bilgi bilgileri online ücretsiz",
    "zh": "首页 首頁 网站 網站 官网 官網 官方 欢迎 歡迎 信息 資訊 在线 提供 免费 免費 最新",
}
"""Words about a page rather than its subject, by language."""


def bare_titles(sources: Sequence[Source]) -> list[str]:
    """The titles, without an ending that a site puts on several of them, such as its name."""
    matches = [_TITLE_AND_ENDING.fullmatch(source.text.page.title[:300]) for source in sources]
    uses = Counter((source.site, match[2]) for source, match in zip(sources, matches, strict=True) if match)
    return [
        match[1] if match and source.site and uses[source.site, match[2]] > 1 else source.text.page.title
        for source, match in zip(sources, matches, strict=True)
    ]


def stock_sentences(sources: Sequence[Source]) -> list[bool]:
    """For each sentence of each source, whether its site gives it as the snippet of differently titled pages."""
    keys = [(source, sentence[:_COMPARED_CHARACTERS]) for source in sources for sentence in source.text.sentences]
    titles = defaultdict(set)
    for source, opening in keys:
        if source.is_snippet:
            titles[source.site, opening].add(source.text.page.title)
    return [len(titles.get((source.site, opening), ())) > 1 for source, opening in keys]
