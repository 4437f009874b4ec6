from pathlib import Path

import langdetect
import pytest

from skimlight.document import Block, Page
from skimlight.errors import InvalidRequestError
from skimlight.language import analyse
from skimlight.language.detect import detect_language
from skimlight.language.profiles import SHARED_SCRIPTS, likely_languages

TEXTS = {
    "en": "The tide rises twice a day, and the boats wait for it before they leave the harbour.",
    "id": "Air laut pasang dua kali sehari, dan para nelayan menunggunya sebelum berangkat dari pelabuhan.",
    "sv": "Tidvattnet stiger två gånger om dagen, och båtarna väntar på det innan de lämnar hamnen.",
    "fa": "آب دریا روزی دو بار بالا می‌آید و قایق‌ها پیش از ترک بندر چشم‌به‌راه آن می‌مانند.",
    "ar": "يرتفع المد مرتين في اليوم، وتنتظره القوارب قبل أن تغادر الميناء إلى البحر.",
    "ru": "Прилив бывает дважды в сутки, и лодки ждут его, прежде чем выйти из гавани.",
    "zh-Hans": "潮水每天涨两次，渔船在离开港口之前都会等待涨潮。",
    "zh-Hant": "潮水每天漲兩次，漁船在離開港口之前都會等待漲潮。",
    "ja": "潮は一日に二回満ち、船は港を出る前にそれを待ちます。",
    "ko": "밀물은 하루에 두 번 들어오고 배들은 항구를 떠나기 전에 그것을 기다린다.",
    "ka": "ზღვის მოქცევა დღეში ორჯერ ხდება და ნავები მას ელოდებიან.",
}


@pytest.mark.parametrize("declared", [None, "de", "en", "not a tag"])
@pytest.mark.parametrize("language", TEXTS)
def test_the_text_decides_whatever_the_page_declares(language, declared):
    assert detect_language([TEXTS[language]], declared) == language


@pytest.mark.parametrize("language", ["en", "sv", "ru"])
def test_capitals(language):
    assert detect_language([TEXTS[language].upper()]) == language


def test_chinese_with_code():
    assert detect_language(["调用 os.path.join(folder, name) 得到路径，再交给 Flask send_file 即可。"]) == "zh-Hans"


def test_persian_typed_on_an_arabic_keyboard():
    assert detect_language([TEXTS["fa"].replace("ی", "ي").replace("ک", "ك")]) == "fa"


def test_the_larger_part_of_a_mixed_page_wins():
    assert detect_language([TEXTS["en"]] * 6 + [TEXTS["sv"]] * 30) == "sv"


@pytest.mark.parametrize("text", ["ᎣᏏᏲ ᏙᎯᏧ ᏩᏙ", "12 345 678", ""])
def test_what_cannot_be_told_is_unknown(text):
    assert detect_language([text]) == "und"


def test_a_page_may_declare_a_language_that_langdetect_lacks():
    assert detect_language([TEXTS["id"]], "ms_my") == "ms-MY"


UNPROFILED = {
    "is": "Sjórinn hækkar tvisvar á dag og bátarnir bíða eftir flóðinu áður en þeir fara úr höfninni.",
    "zu": "Ulwandle luyakhuphuka kabili ngosuku futhi izikebhe ziyalinda ngaphambi kokuba zihambe echwebeni.",
    "eu": "Itsasoa egunean bi aldiz igotzen da eta ontziek itxaron egiten dute portutik irten aurretik.",
    "be": "Прыліў бывае двойчы на суткі, і лодкі чакаюць яго, перш чым выйсці з гавані.",
}


@pytest.mark.parametrize("language", UNPROFILED)
def test_a_declared_language_without_a_profile_is_believed_unless_the_text_is_in_another(language):
    assert {detect_language([UNPROFILED[language]] * times, language) for times in (1, 30)} == {language}
    assert [detect_language([TEXTS[other]], language) for other in ("en", "sv", "ru")] == ["en", "sv", "ru"]


@pytest.mark.parametrize("script", ["LATIN", "CYRILLIC", "ARABIC"])
def test_our_loading_gives_the_same_probabilities_as_langdetects_own(script):
    factory = langdetect.DetectorFactory()
    files = (Path(langdetect.PROFILES_DIRECTORY, language) for language in SHARED_SCRIPTS[script])
    factory.load_json_profile([file.read_text(encoding="utf-8") for file in files])
    factory.set_seed(0)
    samples = {"LATIN": ["en", "id", "sv"], "CYRILLIC": ["ru"], "ARABIC": ["fa", "ar"]}[script]
    for text in (TEXTS[language][:length] for language in samples for length in (6, 200)):
        detector = factory.create()
        detector.append(text)
        assert likely_languages(text, script, 7) == {guess.lang: guess.prob for guess in detector.get_probabilities()}


def test_the_caller_overrides_detection():
    page = Page((Block(TEXTS["en"]),))
    assert analyse(page, "ZH_hant").language == "zh-Hant"
    with pytest.raises(InvalidRequestError, match="language tag"):
        analyse(page, "English, please")
