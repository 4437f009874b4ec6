import pytest
from hypothesis import given
from hypothesis import strategies as st

from skimlight.language.sentences import split_sentences
from skimlight.read.tidy import tidy

CASES = [
    ("en", ["Dr. Vale paid $3.50 for it.", 'She said "Stop. Now."', "Then she left."]),
    ("en", ["Import os.path and System.Text.Json in v3.1 first.", "Then call asyncio.Task here."]),
    ("en", ["Add 2 tbsp. sugar.", "Bake for approx. 5 minutes.", "See Fig. 2 for more."]),
    ("en", ["THE TIDE IS HIGH.", "THE BOATS STAY IN."]),
    ("en", ["1. Open the valve.", "2. Wait for the water."]),
    ("en", ["Install the package.", "numpy comes with it."]),
    ("sv", ["Det gäller t.ex. barn, bl.a. i Lund.", "Båten går kl. 12.", "”Det går bra.”", "Se prop. 2020/21:1."]),
    ("sv", ["– Är det sant? frågade hon.", "Det står i 3 kap. 2 § i lagen."]),
    ("sv", ["Avgiften är 50 kr. per resa.", "Barn åker gratis."]),
    ("de", ["Im 19. Jahrhundert fuhr sie am 2. Tag.", "Der 1. FC spielt.", "Der Kapitän war 25.", "Er blieb."]),
    ("tr", ["Liman 2. Dünya Savaşı sırasında yapıldı.", "Sonra büyüdü."]),
    ("en", ["The pilot was 25.", "Storms came early."]),
    ("en", ["The ship sank at 2 a.m. Sunday, police said.", "Divers came at 6 a.m.", "They found it."]),
    ("sv", ["Arbetet börjar i maj.", "Trafiken leds om."]),
    ("id", ["Kombes Pol. Budi mengatakan pelaku ditangkap.", "Warga lega."]),
    ("fa", ["کاخ در سال ۵۱۸ ق.م. در پارس ساخته شد.", "سپس سوخت."]),
    ("id", ["Kantor PT. Maju ada di Jl. Melati No. 5.", "Harganya Rp. 5.000 saja."]),
    ("fa", ["تورم ۳.۵ درصد بود.", "آیا درست است؟", "او گفت: «هوا خوب است. می‌رویم.»"]),
    ("en", ["Holm et al. [2019] measured it.", "Ek et al. [3], who agree, went on.", "So did Lind et al.", "It held."]),
    ("en", ["It was measured.[3]", "Others (Holm et al. [2019]) agree."]),
    ("sv", ["Holm m.fl. (2019) mätte det.", "Holm et al. [2019] mätte det."]),
    (
        "de",
        ["Bis 31.12. Anträge stellen.", "Am Montag, 7.10. (Feiertag) ist zu.", "Er kam am 7.10.", "Danach ging er."],
    ),
    ("fi", ["Lautta kulkee 7.10. Helsinkiin asti."]),
    ("und", ["Dr. Vale came.", "All went well."]),
]


@pytest.mark.parametrize(("language", "sentences"), CASES)
def test_splits_where_a_reader_would(language, sentences):
    assert split_sentences(" ".join(sentences), language) == sentences


@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        ("zh-Hans", ["他说：“今天很好。我们走吧。”", "请使用os.path和v3.1版本。", "真的吗？"]),
        ("ja", ["船長は「明日は出ます。」と述べた。", "海は静かだ。"]),
        ("en", ["The storm ended.", "The boats went out."]),
        ("fa", ["هوا سرد بود.", "سپس باران آمد."]),
    ],
)
def test_splits_without_spaces(language, sentences):
    assert split_sentences("".join(sentences), language) == sentences


def test_a_long_quotation_is_split_and_keeps_its_marks():
    said = ["The harbour wall was raised twice within living memory."] * 12
    sentences = split_sentences(f"“{' '.join(said)}” Nobody replied.", "en")
    assert sentences == [f"“{said[0]}", *said[1:-1], f"{said[-1]}”", "Nobody replied."]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("th", "น้ำทะเลขึ้นและลงวันละสองครั้งตามแรงดึงดูดของดวงจันทร์ ชาวประมงจึงต้องดูตารางน้ำก่อนออกเรือทุกเช้า " * 12),
        ("en", "so today we look at how the tide turns and why the boats wait for it " * 20),
        ("zh-Hans", "今天我们来看看潮水为什么会涨落" * 40),
    ],
)
def test_text_without_full_stops_comes_in_readable_pieces(language, text):
    assert all(30 <= len(piece) <= 230 for piece in split_sentences(text.strip(), language))


def test_a_long_sentence_with_commas_stays_whole():
    sentence = "The board may, " + "where the harbour master agrees, " * 15 + "close the port."
    assert split_sentences(sentence, "en") == [sentence]


@given(
    st.lists(st.text() | st.sampled_from([". ", "?", "。", '"', "”", "(", " A", "word " * 60, "1.", "😀" * 99])).map(
        lambda parts: tidy("".join(parts))
    ),
    st.sampled_from(["en", "sv", "zh", "fa", "th", "de", "ja", "und"]),
)
def test_nothing_is_lost_or_added(paragraph, language):
    sentences = split_sentences(paragraph, language)
    assert all(sentence and sentence in paragraph for sentence in sentences)
    if any(character.isalnum() for character in paragraph):
        assert "".join(sentences).replace(" ", "") == paragraph.replace(" ", "")


@pytest.mark.parametrize(
    ("sentence", "language"), [("เรือออกเวลา 9 น. ทุกวัน", "th"), ("A levest kb. 20 percig főzzük.", "hu")]
)
def test_abbreviations_beyond_the_first_class_languages(sentence, language):
    assert split_sentences(sentence, language) == [sentence]


@pytest.mark.parametrize(
    ("language", "sentence", "gap"),
    [("en", 'Dr. Vale said "Stop. Gauge {} is out" at noon.', " "), ("zh", "他说“港口{}关闭”，然后走了。", "")],
)
def test_a_very_long_paragraph_is_split_as_a_short_one_is(language, sentence, gap):
    sentences = [sentence.format(number) for number in range(900)]
    assert split_sentences(gap.join(sentences), language) == sentences
