"""Every method's ranking goes through one selector, and each sentence is shown with what it needs."""

import pytest

from skimlight.document import Block
from skimlight.rank import METHODS
from skimlight.summary import summarize_text
from skimlight.summary.length import Amount
from tests.summary.texts import said, text_of

FERRY = [
    "Photo: the harbour ferry, the harbour pier, the harbour office and the winter ferry timetable.",
    "The harbour ferry will stop running in winter to save fuel.",
    "The harbour ferry will stop running in winter, to save costly fuel.",
    "A water taxi takes over on three days of the week.",
    "However, the harbour ferry and the harbour pier will both be repainted in winter.",
    "Season tickets are refunded at the town hall.",
]


@pytest.mark.parametrize("method", METHODS)
def test_no_method_gives_a_caption_a_repeat_or_a_dangling_sentence(method):
    chosen = said(text_of(*FERRY), method=method)
    assert FERRY[0] not in chosen
    assert not {FERRY[1], FERRY[2]} <= set(chosen)
    assert FERRY[4] not in chosen or FERRY[3] in chosen


def shown(text, *ranking):
    rest = (index for index in range(len(text.sentences)) if index not in ranking)
    return summarize_text(text, Amount(sentences=len(ranking)), ranking=[*ranking, *rest]).sentences


def heading(words, level=2):
    return Block(words, "heading", level)


def test_a_functions_description_shows_its_name():
    text = text_of(
        "Spool runs background jobs on a pool of workers.",
        heading("spool.drain(queue)", 4),
        "Make an iterator that yields each finished job.",
        kind="documentation",
        title="Spool",
    )
    assert [sentence.heading for sentence in shown(text, 0, 1)] == [None, "spool.drain(queue)"]


@pytest.mark.parametrize(
    ("sentence", "is_headed"),
    [
        ("Best for: kayak trips on calm lakes and slow rivers.", True),
        ("This boat weighs only nineteen kilos with its seat.", True),
        ("The Heron 12 weighs only nineteen kilos with its seat.", False),
    ],
)
@pytest.mark.parametrize("item", ["Heron 12", "1. Heron 12"])
def test_a_sentence_about_an_item_shows_the_item_unless_it_names_it(sentence, is_headed, item):
    text = text_of("Six kayaks suit beginners best this year.", heading(item), sentence, title="Six kayaks")
    [found] = shown(text, 1)
    assert (found.text, found.heading) == (sentence, item if is_headed else None)


def test_a_sentence_shows_the_code_that_it_introduces_and_says_where_that_is_cut():
    long_code = "\n".join(f"step({number})" for number in range(40))
    text = text_of(
        "Install the package with this one command:",
        Block("pip install spool", "code"),
        "A whole script for the nightly run looks like this:",
        Block(long_code, "code"),
        "Workers stop when the queue is empty.",
        Block("unrelated()", "code"),
    )
    short, cut, none = (sentence.code for sentence in shown(text, 0, 1, 2))
    assert (short, none) == ("pip install spool", None)
    assert cut.endswith("\n…")
    assert long_code.startswith(cut[:-1])


def test_a_mail_does_not_open_with_its_greeting():
    greeting = "Hi Anna, I hope you are well and had a good summer."
    text = text_of("Hi Anna,", greeting, *FERRY[2:4], FERRY[5])
    assert said(text) == [*FERRY[2:4], FERRY[5]]


@pytest.mark.parametrize("method", ["auto", "lead"])
def test_a_long_summary_of_a_book_has_a_line_for_each_chapter(method):
    blocks = []
    for chapter in range(1, 36):
        lines = (f"The crew{chapter}x{n} sailed past cape{n} towards isle{chapter}y{n}." for n in range(14))
        refrain = "The long voyage of the crew went on through wind and rain."
        blocks += [heading(f"Chapter {chapter}"), " ".join([refrain, *lines])]
    sentences = summarize_text(text_of(*blocks, title="A voyage"), "long", method=method).sentences
    assert [sentence.heading for sentence in sentences if sentence.heading] == [f"Chapter {n}" for n in range(1, 36)]


def test_a_long_question_leaves_room_for_an_answer():
    question = (
        "My kayak leaks at the rudder after every trip on the lake. "
        "The kayak is a plastic touring model with a bolted rudder. "
        "How can I stop the kayak from leaking at the rudder bolts? "
        "I have already tightened the rudder bolts of the kayak twice."
    )
    answer = "Marine sealant under both washers cured the same fault for me."
    blocks = Block(question, post=0, author="asker"), Block(answer, post=1, author="helper")
    assert answer in said(text_of(*blocks, kind="thread", title="Kayak leaks at the rudder"))


@pytest.mark.parametrize(
    "filler",
    [
        "Whether you're a commuter or a tourist, the harbour ferry has something to offer in winter.",
        "The post The harbour ferry stops in winter appeared first on Harbour News.",
    ],
)
def test_pitches_and_feed_footers_are_left_out(filler):
    assert filler not in said(text_of(filler, *FERRY[2:4], FERRY[5], title="Harbour ferry in winter"))


@pytest.mark.parametrize("is_described", [True, False])
def test_a_tagline_without_a_full_stop_is_fit_only_as_the_pages_description(is_described):
    tagline = "Plan the shifts of a whole ferry crew from one shared calendar"
    text = text_of(tagline, *FERRY[1:], description=tagline if is_described else "")
    assert text.fitness.is_fit(0) == is_described


def test_a_first_sentence_may_point_to_the_title():
    opening = "This is an evening course in the repair of wooden boats."
    assert text_of(opening, FERRY[1], title="Boatyard 101").fitness.stands_alone(0)
    assert not text_of(FERRY[1], opening, title="Boatyard 101").fitness.stands_alone(1)
