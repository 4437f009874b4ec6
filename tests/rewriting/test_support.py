import pytest

from skimlight.document import Document
from skimlight.jobs import text_of
from skimlight.rewriting.support import Evidence
from tests.samples import TEXT, TITLE


def sources(sentence, source=TEXT, **options):
    text = text_of(Document(text=source, title=TITLE))
    return [text.sentences[index] for index in Evidence(text).sources(sentence, **options)]


@pytest.mark.parametrize(
    ("written", "opening"),
    [
        ("Since 1962 the sea level at Norrvik has been measured by a gauge.", "The gauge at Norrvik"),
        ("The article explains that weather models forecast a storm surge 2 days ahead.", "Weather models"),
        ("Wind and low pressure can raise the sea by 1200 millimetres.", "A storm surge comes"),
        ("A storm surge is not predicted by harmonic analysis.", "Harmonic analysis does not"),
    ],
)
def test_a_paraphrase_cites_its_source_first(written, opening):
    assert sources(written)[0].startswith(opening)


def test_a_fused_sentence_cites_both_sources():
    assert len(sources("Engineers fit 37 harmonic waves, and pilots read the tide table.")) == 2


@pytest.mark.parametrize("opinion", [False, True])
@pytest.mark.parametrize(
    "invention",
    [
        "The gauge at Rotterdam has measured the sea level every hour since 1962.",
        "Rotterdam has measured the sea level every hour since 1962.",
        "The gauge at Norrvik has measured the sea level every hour since 1926.",
        "Engineers fit 1962 harmonic waves to the record.",
        "Weather models forecast the storm surge nine days ahead.",
        "The gauge in the UK has measured the sea level every hour since 1962.",
        "The bakery sells excellent cinnamon buns near the harbour.",
        "It is so.",
    ],
)
def test_an_invention_has_no_source(invention, opinion):
    assert sources(invention, opinion=opinion) == []


@pytest.mark.parametrize(
    "reversal", ["Harmonic analysis predicts a storm surge.", "Weather models never forecast the storm surge."]
)
def test_a_reversed_claim_has_no_source(reversal):
    assert sources(reversal) == []


@pytest.mark.parametrize(
    ("source", "faithful", "invented"),
    [
        (
            "港口每天早上发布潮汐预报。领航员根据潮汐预报安排货船进港。",
            "本文介绍港口每天发布潮汐预报。",
            "上海港口每天早上发布潮汐预报。",
        ),
        (
            "بندر هر روز ۳ پیش‌بینی جزر و مد منتشر می‌کند. ناخدایان جدول را پیش از حرکت می‌خوانند.",
            "بندر هر روز 3 پیش‌بینی منتشر می‌کند.",
            "بندر بوشهر هر روز ۳ پیش‌بینی جزر و مد منتشر می‌کند.",
        ),
    ],
)
def test_names_are_caught_in_scripts_without_capitals(source, faithful, invented):
    assert sources(faithful, source)
    assert not sources(invented, source)


@pytest.mark.parametrize(
    ("source", "said", "changed"),
    [
        ("岛上居民不同意这项决定。渡轮明年冬天停开。", "不同意", "同意"),
        ("补贴方案未获批准。渡轮明年冬天停开。", "未获", "获"),
        ("渡轮无法运送汽车。居民每天坐船上班。", "无法", ""),
        ("دولت به ساکنان جزیره کمک نخواهد کرد. هزینه سوخت بالا رفته است.", "نخواهد", "خواهد"),
        ("شورای شهر با تعطیلی کشتی موافقت نکرده است. هزینه سوخت بالا رفته است.", "نکرده", "کرده"),
        ("Kommunen stänger färjan utan ersättning till öborna. Bränslet är för dyrt.", "utan", "med"),
        ("Pemerintah menutup layanan feri tanpa ganti rugi bagi warga. Biaya naik.", "tanpa", "dengan"),
        ("The council will pay for a water taxi three days a week. Fuel is dear.", "three days", "one day"),
        ("The island has 11 farms and 300 houses along its shore. Fuel is dear.", "11 farms", "300 farms"),
        ("The freezer keeps the vaccine at -20 degrees on board. Fuel is dear.", "-20", "20"),
        ("The lake holds 10⁶ litres of fresh water. Fuel is dear.", "10⁶", "10⁹"),
        ("The lake holds 10⁶ litres of fresh water. Fuel is dear.", "10⁶", "10"),
        ("The dough needs ½ cup of brown sugar. Fuel is dear.", "½", "¾"),
        ("The harbour water fell to –5 degrees in January. Fuel is dear.", "–5", "5"),
        ("The ferry company posted a result of -$5 million. Fuel is dear.", "-$", "$"),
        ("The new ferry terminal will cost $4 million to build. Fuel is dear.", " million", ""),
        ("The new ferry terminal will cost $4 million to build. Fuel is dear.", " million", "bn"),
        ("The new ferry terminal will cost 4 million dollars to build. Fuel is dear.", "4 million dollars", "€4m"),
        ("The recommended daily dose is 5 mg for adult sailors. Fuel is dear.", "mg", "g"),
        ("The ferry service lost £340,000 last year. Fuel is dear.", "£", "$"),
    ],
)
def test_one_word_that_changes_the_fact_is_caught(source, said, changed):
    first = text_of(Document(text=source)).sentences[0]
    assert sources(first, source) == [first]
    assert sources(first.replace(said, changed), source) == []


@pytest.mark.parametrize(
    ("said", "written"),
    [("10⁶", "10^6"), ("–5", "-5"), ("½", "1/2"), ("$4 million", "$4m"), ("four million", "4 million"), ("5 m", "5")],
)
def test_a_number_may_be_spelled_otherwise(said, written):
    source = "The harbour council gave {} as the figure in the final report on the new ferry terminal."
    assert sources(source.format(written), source.format(said))


@pytest.mark.parametrize("opener", ["Additionally, ", "Summary: ", "Meanwhile, "])
def test_a_linking_word_is_no_name(opener):
    assert sources(f"{opener}weather models forecast a storm surge 2 days ahead.")


@pytest.mark.parametrize(
    ("source", "clause"),
    [
        ("The council closed the ferry, though the islanders did not agree.", "The council closed the ferry."),
        ("市政府决定冬季停开渡轮，但是岛上居民不同意。", "市政府决定冬季停开渡轮。"),
    ],
)
def test_a_clause_stands_without_the_negation_of_another(source, clause):
    assert sources(clause, source) == [source]


def test_a_negation_reaches_over_an_aside():
    assert not sources("The council did close the ferry.", "The council did not, however, close the ferry.")
