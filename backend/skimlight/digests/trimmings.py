"""Wording that pages share whatever they are about, and that would otherwise make topics of its own."""

import re
from collections import Counter
from collections.abc import Sequence

from skimlight.digests.facets import site_of
from skimlight.document import Page

_SIGNED_TITLE = re.compile(r"(.+) [-|–—·•»:]+ (.+)")

TRIMMINGS = {
    "de": "startseite seite webseite website offizielle willkommen informationen online finden bietet kostenlos",
    "en": """home homepage page site website web online official welcome information info details links click www com
        org html http https free provides offers includes features contains find read view visit see learn related
        available latest best top new use make two three first second year day time
        monday tuesday wednesday thursday friday saturday sunday""",
    "es": "inicio página sitio web oficial bienvenido información online ofrece encuentra gratis",
    "fa": "صفحه سایت وبسایت رسمی اصلی اطلاعات آنلاین رایگان",
    "fr": "accueil page site web officiel bienvenue informations propose découvrez gratuit",
    "id": "beranda halaman situs web resmi informasi online gratis terbaru",
    "sv": "startsida sida hemsida webbplats officiella välkommen information online erbjuder läs gratis",
    "tr": "anasayfa sayfa sayfası site sitesi web resmi hoşgeldiniz bilgi bilgileri online ücretsiz",
    "zh": "首页 首頁 网站 網站 官网 官網 官方 欢迎 歡迎 信息 資訊 在线 提供 免费 免費 最新",
}
"""Words about a page rather than its subject, by language."""


def bare_titles(pages: Sequence[Page]) -> list[str]:
    """The titles, without an ending that a site puts on several of them, such as its name."""
    matches = [_SIGNED_TITLE.fullmatch(page.title[:300]) for page in pages]
    endings = [match and (site_of(page.url), match[2]) for page, match in zip(pages, matches, strict=True)]
    uses = Counter(ending for ending in endings if ending and ending[0])
    return [
        match[1] if match and ending and uses[ending] > 1 else page.title
        for page, match, ending in zip(pages, matches, endings, strict=True)
    ]
