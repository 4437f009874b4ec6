"""Which language a text is in: by its script, and by langdetect where several languages share one."""

import re
import unicodedata

from skimlight.language.profiles import SHARED_SCRIPTS, familiarity, likely_languages
from skimlight.language.script import main_script, script_of
from skimlight.language.tags import UNKNOWN, base_language, canonical_tag
from skimlight.language.terms import fold, stop_words

# The first language of each script is its usual one. A page that declares one of the others is believed.
_OWN_SCRIPTS = {
    "SIMPLIFIED": ("zh-Hans",),
    "TRADITIONAL": ("zh-Hant",),
    "JAPANESE": ("ja",),
    "HANGUL": ("ko",),
    "ARMENIAN": ("hy",),
    "BENGALI": ("bn", "as"),
    "ETHIOPIC": ("am", "ti"),
    "GEORGIAN": ("ka",),
    "GREEK": ("el",),
    "GUJARATI": ("gu",),
    "GURMUKHI": ("pa",),
    "HEBREW": ("he", "yi"),
    "KANNADA": ("kn",),
    "KHMER": ("km",),
    "LAO": ("lo",),
    "MALAYALAM": ("ml",),
    "MYANMAR": ("my",),
    "ORIYA": ("or",),
    "SINHALA": ("si",),
    "TAMIL": ("ta",),
    "TELUGU": ("te",),
    "THAANA": ("dv",),
    "THAI": ("th",),
    "TIBETAN": ("bo", "dz"),
}
# Languages that langdetect lacks, under the one that it takes them for.
_CLOSE_KIN = {
    "id": ("ms", "jv", "su"),
    "hr": ("bs", "sr"),
    "mk": ("sr",),
    "no": ("nb", "nn"),
    "pt": ("gl",),
    "es": ("gl",),
    "tr": ("az",),
    "fa": ("ps", "ckb"),
}
_EASILY_CONFUSED = frozenset({"af", "bg", "ca", "cs", "da", "hr", "mk", "mr", "ne", "nl", "no", "sk", "sl"})
_KNOWN = frozenset(base_language(tag) for tags in (*SHARED_SCRIPTS.values(), *_OWN_SCRIPTS.values()) for tag in tags)
_ADDRESS = re.compile(r"https?://[!-~]+")
_PUNCTUATION = "\"'()[],.:;!?«»“”„،؛؟।"
_SAMPLE_PIECES, _PIECE_CHARACTERS = 12, 100
_QUICK_WORDS = 16
_SURE = 0.99
_FEW_WORDS = 8
_ENOUGH_WORDS = 80
_LEAST_STOP_SHARE, _TELLING_STOP_SHARE = 0.06, 0.2
_PLAINLY_ENGLISH = 0.3
_LEAST_FAMILIARITY = 0.75
"""A text in a language has about 0.85, and one in a language that is mistaken for it about 0.55."""


def detect_language(paragraphs: list[str], declared: str | None = None) -> str:
    """A BCP 47 tag. What the page declares counts only where its text confirms it or cannot tell."""
    claim = canonical_tag(declared or "")
    sample = _spread_sample(" ".join(paragraphs))
    script = main_script(sample)
    if script in _OWN_SCRIPTS:
        return claim if claim and base_language(claim) in _OWN_SCRIPTS[script][1:] else _OWN_SCRIPTS[script][0]
    if script not in SHARED_SCRIPTS:
        return claim if claim and not (script and base_language(claim) in _KNOWN) else UNKNOWN
    words = _plain_words(sample, script)
    if len(words) < _FEW_WORDS and claim and base_language(claim) in SHARED_SCRIPTS[script]:
        return claim
    # No other language comes near that share of English stop words, and langdetect is slow.
    if claim and base_language(claim) == "en" and _stop_share(words, "en") >= _PLAINLY_ENGLISH:
        return "en"
    found = _among_profiles(words, script)
    if claim and claim.partition("-")[0] in _CLOSE_KIN.get(found, ()):
        return claim
    is_doubtful = found == UNKNOWN or _lacks_its_stop_words(words, found, script)
    if claim and base_language(claim) not in _KNOWN and (is_doubtful or _is_foreign(words, found)):
        return claim
    return _beyond_profiles(words) if is_doubtful else found


def _spread_sample(text: str) -> str:
    """Pieces from all through the text, since its opening may be a notice or abstract in another language."""
    if len(text) > _SAMPLE_PIECES * _PIECE_CHARACTERS:
        starts = range(0, len(text) - _PIECE_CHARACTERS, len(text) // _SAMPLE_PIECES)
        text = " ".join(text[start : start + _PIECE_CHARACTERS] for start in starts)
    return unicodedata.normalize("NFKC", _ADDRESS.sub(" ", text))


def _plain_words(sample: str, script: str) -> list[str]:
    """The script's words in lower case, without names and code where enough is left."""
    stripped = (word.strip(_PUNCTUATION) for word in sample.split())
    words = [word for word in stripped if word and script_of(word[0]) == script]
    ordinary = [word for word in words if not word[0].isupper() and (word.isalpha() or not word.isascii())]
    return ordinary if len(ordinary) >= 2 * _FEW_WORDS else [word.lower() for word in words]


def _among_profiles(words: list[str], script: str) -> str:
    if len(words) > _QUICK_WORDS:
        quick = likely_languages(" ".join(words[:: len(words) // _QUICK_WORDS]), script, trials=1)
        for language, probability in quick.items():
            sure = probability > _SURE and language not in _EASILY_CONFUSED
            if sure and _stop_share(words, language) >= _TELLING_STOP_SHARE:
                return language
    likely = likely_languages(" ".join(words), script, trials=7)
    return max(likely, key=lambda language: likely[language], default=UNKNOWN)


def _stop_share(words: list[str], language: str) -> float:
    folded = fold("\n".join(words), language).split("\n")
    return sum(map(stop_words(language).__contains__, folded)) / len(folded)


def _lacks_its_stop_words(words: list[str], language: str, script: str) -> bool:
    """langdetect names its nearest language even for one that it has never seen."""
    testable = script in ("LATIN", "CYRILLIC") and len(words) >= _ENOUGH_WORDS and len(stop_words(language)) > 100
    return testable and _stop_share(words, language) < _LEAST_STOP_SHARE


def _is_foreign(words: list[str], language: str) -> bool:
    return familiarity(words, language) < _LEAST_FAMILIARITY and _stop_share(words, language) < _TELLING_STOP_SHARE


def _beyond_profiles(words: list[str]) -> str:
    import stopwordsiso  # slow to import

    share, language = max((_stop_share(words, other), other) for other in stopwordsiso.langs() - _KNOWN)
    return language if share >= _TELLING_STOP_SHARE else UNKNOWN
