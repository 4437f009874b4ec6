import pytest

from tests.digests.results import BRIDGE, ONE_SITE, TIDES, digest, snippets

SKY = snippets(
    "sky",
    "Why is the sky blue?: The sky looks blue because air molecules scatter blue light more than red light.",
    "Blue skies explained: Molecules in the air scatter blue light from the sun more than they scatter red light.",
    "The colour of the sky: Blue light is scattered by the molecules of the air much more than red light is.",
    "Rayleigh scattering: The sky is blue since tiny air molecules scatter short waves of light the most.",
    "Why not violet?: Our eyes are less sensitive to violet, so the sky appears blue instead.",
    "Red sunsets: At sunset the light crosses more air, and the sky loses its blue on the way.",
)
PITCHES = snippets(
    "shop",
    "Tide clocks: Shop our huge selection of tide clocks and get free shipping on all orders today.",
    "Tides, a guide: Discover everything you need to know about tides in our ultimate guide.",
    "Tide course: Congratulations, you've just read your first tide table!",
    "Tide help: If tides confuse you, don't worry, I'm here to help!",
    "Tide lessons: Tide Tables And Charts The tide tables list the high water of each day.",
)


def said(made):
    return [sentence.text for sentence in made.overview]


def test_the_answer_comes_first_from_whichever_result_has_it():
    made = digest(BRIDGE, query="how often does the ferry go")
    assert "every ten minutes" in made.overview[0].text
    assert [sentence.best for sentence in made.overview] == [True, False, False]
    assert made.overview[0].document == "post"


def test_each_results_own_lines_answer_the_query():
    herald, _, post = digest(BRIDGE, query="what will the repairs cost", document_length="headline").documents
    assert all("four million" in result.sentences[0].text for result in (herald, post))


def test_a_query_that_only_names_the_subject_gets_the_main_points():
    made = digest(TIDES, query="tides")
    assert len(made.overview) == 3
    assert not any(sentence.best for sentence in made.overview)


def test_a_long_overview_goes_on_after_the_answer():
    made = digest(BRIDGE, query="how often does the ferry go", length={"words": 60})
    assert made.overview[0].best
    assert "four million" in " ".join(said(made))


def test_a_query_that_nothing_matches_is_said_to():
    assert [notice.code for notice in digest(BRIDGE, query="zeppelin").notices] == ["no-match"]


@pytest.mark.parametrize("query", ["tides", "how do I read a tide table", None])
def test_filler_never_enters(query):
    made = digest(PITCHES + ONE_SITE + TIDES[:2], query=query, length="long")
    assert {sentence.document for sentence in made.overview} <= {"tide0", "tide1"}
    assert made.overview


@pytest.mark.parametrize("query", ["tides", "how do I read a tide table"])
def test_snippets_that_hold_only_filler_give_no_overview(query):
    made = digest(PITCHES + ONE_SITE, query=query)
    assert (made.overview, made.notices) == ((), ())


def test_one_fact_in_other_words_comes_once_with_those_who_agree():
    made = digest(SKY, query="why is the sky blue")
    [fact] = [sentence for sentence in made.overview if "scatter" in sentence.text]
    assert len(fact.also) >= 2
    assert {fact.document, *fact.also} <= {"sky0", "sky1", "sky2", "sky3"}


@pytest.mark.parametrize(
    "other",
    [
        "The Lenn tower rises 324 metres above the old market square.",
        "The Lenn tower rises nearly 1,000 feet above the old market square.",
        "The Lenn tower doesn't rise 330 metres above the old market square.",
        "The Lenn tower rises 330 metres above the old harbour square.",
    ],
)
def test_passages_that_disagree_stand_side_by_side(other):
    lines = ["The Lenn tower rises 330 metres above the old market square.", other]
    rest = "The Lenn tower has a lift for visitors. The tower is closed in high winds."
    made = digest(
        [{"text": f"{line} {rest}" if line == other else line} for line in lines], query="how tall is the Lenn tower"
    )
    assert set(said(made)[:2]) == set(lines)
    assert not any(sentence.also for sentence in made.overview)


def test_one_figure_in_two_spellings_agrees():
    lines = [
        "The Lenn tower has 1,200 steps in its stone staircase.",
        "There are 1200 steps in the stone staircase of the Lenn tower.",
    ]
    [sentence] = digest([{"text": line} for line in lines], query="how many steps has the tower").overview
    assert {sentence.document, *sentence.also} == {"0", "1"}


def test_nothing_is_filler_by_chance_in_a_language_that_the_model_lacks():
    animals = "Hylje Saukko Majava Ilves Karhu Hirvi Kettu Susi Ahma Orava Näätä Peura Mäyrä Jänis Siili"
    for animal in animals.split():
        snippet = f"{animal} liikkuu talvella järven rannalla, ja {animal.lower()}n jäljet näkyvät lumessa pitkään."
        assert digest([{"snippet": snippet, "language": "fi"}]).overview


def test_a_page_whose_title_is_the_subject_gives_its_main_points():
    text = (
        "The Heron is the lightest boat that we paddled, and it tracks well in a crosswind.\n\n"
        "Its hull survived a season of rocky landings without a crack.\n\n"
        "The Otter costs less, but its seat hurts after an hour on the water.\n\n"
        "Looking for the best sea kayak?"
    )
    documents = [{"title": "The best sea kayak of the year", "text": text}]
    [plain], [asked] = (digest(documents, query=query).documents for query in (None, "best sea kayak"))
    assert asked.sentences == plain.sentences
    assert not any(sentence.text.endswith("?") for sentence in asked.sentences)


def test_a_heading_that_is_a_pitch_is_no_answer():
    pitch = "Sign up for our free kayak rental newsletter"
    blocks = [
        {"type": "page", "format": "html", "title": "Harbour boats"},
        {"type": "block", "text": "The harbour has lent boats to visitors since the pier was built."},
        {"type": "block", "text": pitch, "role": "heading", "level": 2},
    ]
    made = digest([{"blocks": blocks}], query="is kayak rental free")
    assert pitch not in [sentence.text for sentence in made.overview]
