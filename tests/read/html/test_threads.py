import pytest

from skimlight.read.html import read_html
from tests.read.html.pages import STORY, article, paragraphs, prose, read, stated

SIGNATURE = '<div class="signature">Fair winds and following seas to everybody who has read as far as this line.</div>'
FORUM = "https://example.test/threads/dredging.12/"


def post(number, text, name="post"):
    return (
        f'<div class="{name}"><div><a href="/members/{number}">sailor{number}</a><div>Posts: {number}</div></div>'
        f'<div class="{name}-text">{text}</div><div><a href="#reply">Reply</a></div></div>'
    )


def said(found):
    return [(block.post, block.author, block.text) for block in found.blocks if block.post is not None]


def expected(texts):
    return [(number, f"sailor{number}", text) for number, text in enumerate(texts)]


@pytest.mark.parametrize(
    ("name", "head", "url"),
    [("x7", "", FORUM), ("x7", stated(type="DiscussionForumPosting"), None), ("forum-post", "", None)],
    ids=["address", "schema.org", "names"],
)
def test_a_thread_is_its_posts_with_their_authors(name, head, url):
    found = read("<h1>Dredging</h1>" + "".join(post(*each, name) for each in enumerate(STORY)), head, url)
    assert (found.kind, said(found)) == ("thread", expected(STORY))


def test_quotations_and_signatures_are_left_out():
    quotation = f"<blockquote><cite>sailor0 wrote:</cite>{STORY[0][:70]}</blockquote>"
    texts = [STORY[0], *(quotation + text + SIGNATURE for text in STORY[1:])]
    assert said(read("".join(post(*each) for each in enumerate(texts)), url=FORUM)) == expected(STORY)


@pytest.mark.parametrize(
    "quotation",
    [
        f"<blockquote>{STORY[0][20:90]}</blockquote>",
        f'<div class="quote"><div>Quote:</div>… {STORY[0][30:]}</div>',
        f"<p>Somebody said:</p><blockquote>{STORY[0]}</blockquote>",
        f"<blockquote><div>mate7 said:</div>{STORY[4]}</blockquote>",
        f'<blockquote data-quote="mate7">{STORY[4]}</blockquote>',
        f"<p>sailor0 wrote:</p><blockquote>{STORY[4]}</blockquote>",
        f"<blockquote>mate7 发表于 2024-5-4 10:12<br>{STORY[4]}</blockquote>",
    ],
)
def test_a_quotation_of_a_post_is_known_by_its_words_or_its_source(quotation):
    texts = [STORY[0], quotation + STORY[1], STORY[2]]
    assert said(read("".join(post(*each) for each in enumerate(texts)), url=FORUM)) == expected(STORY[:3])


@pytest.mark.parametrize("lead", ["The pilot book covers this:", "The harbour master said:"])
@pytest.mark.parametrize("frame", ["<blockquote>{}</blockquote>", '<div class="quote"><div>Quote:</div>{}</div>'])
def test_a_quotation_from_elsewhere_is_part_of_the_answer(lead, frame):
    texts = [STORY[0], lead + frame.format(STORY[1]), STORY[2]]
    found = read("".join(post(*each) for each in enumerate(texts)), url=FORUM)
    assert [text for _, author, text in said(found) if author == "sailor1"] == [lead, STORY[1]]


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("You have to log in before you try to post the form.", True),
        ("Sent from my office on Monday, the parcel never came.", True),
        ("Last edited files are listed first.", True),
        ("这篇论文发表于 2019 年，结论已经过时。", True),
        ("Sent from my Pixel 7 using Tapatalk", False),
        ("Last edited by sailor1; 4 May 2024", False),
    ],
)
def test_a_members_sentence_is_told_from_the_forums_note(line, kept):
    texts = [STORY[0], paragraphs([STORY[1], line]), STORY[2]]
    assert (line in prose(read("".join(post(*each) for each in enumerate(texts)), url=FORUM))) == kept


@pytest.mark.parametrize("name", ["message", "forum-post"])
def test_a_saved_thread_of_two_posts(name):
    found = read("<h1>Dredging</h1>" + "".join(post(*each, name) for each in enumerate(STORY[:2])), url=None)
    assert (found.kind, said(found)) == ("thread", expected(STORY[:2]))


@pytest.mark.parametrize("name", ["js-selectToQuote", "can-quote"])
def test_a_name_on_every_post_does_not_make_them_quotations(name):
    texts = [
        f'<div class="{name}">{text}</div><div class="e{n}">Last edited: May</div>' for n, text in enumerate(STORY)
    ]
    assert said(read("".join(post(*each) for each in enumerate(texts)), url=FORUM)) == expected(STORY)


def test_an_invitation_to_log_in_is_not_the_question():
    notice = "<div><p>You must be logged in to reply to this topic, and new members are always welcome.</p></div>"
    found = read(f"<h1>Dredging</h1>{notice}" + "".join(post(*each) for each in enumerate(STORY)), url=FORUM)
    assert said(found) == expected(STORY)


def test_comments_on_an_answer_are_no_answers():
    body = "".join(
        post(n, text) + f'<div class="comments">{post(9, f"Remark {n}: {text}", "comment")}</div>'
        for n, text in enumerate(STORY)
    )
    found = read(body, url=FORUM)
    assert (prose(found), found.blocks[-1].post) == (STORY, 4)


def test_a_question_marked_up_unlike_its_answers_comes_first():
    question = f'<div class="q"><div class="asked">{paragraphs(STORY[:1])}</div><a href="/u/0">sailor0</a></div>'
    answers = "".join(post(number, STORY[number], "answer") for number in (1, 2, 3))
    found = read(f"<h1>Why dredge?</h1>{question}<div>{answers}</div>", url="https://example.test/questions/7")
    assert said(found) == expected(STORY[:4])


def test_nested_replies_keep_their_own_authors():
    nested = ""
    for number in reversed(range(4)):
        nested = f"<ul><li>{post(number, STORY[number], 'comment')}{nested}</li></ul>"
    assert said(read(nested, url=FORUM)) == expected(STORY[:4])


@pytest.mark.parametrize("url", ["https://example.test/page", "https://example.test/community/harbour-to-be-dredged"])
def test_reader_comments_do_not_make_an_article_a_thread(url):
    comments = "".join(post(number, f"Comment {number}: {text}", "comment") for number, text in enumerate(STORY))
    found = read(f'{article()}<div id="comments">{comments}</div>', stated(type="BlogPosting"), url)
    assert (found.kind, prose(found)) == ("article", STORY)


def test_a_forums_list_of_threads_is_a_listing():
    rows = "".join(
        f'<div class="topic"><div class="topic-text"><a href="/t/{n}">Where can I moor near buoy {n}?</a></div>'
        f'<a href="/members/{n}">sailor{n}</a></div>'
        for n in range(8)
    )
    assert read(rows, url="https://example.test/forums/harbours/").kind == "listing"


def test_a_front_pages_signed_teasers_are_no_thread():
    teasers = "<h1>Harbour news</h1>" + "".join(post(*each, "topic") for each in enumerate(STORY))
    assert read(teasers).kind == "thread"
    assert read(teasers, url="https://example.test/").kind != "thread"


def test_a_declared_thread_needs_no_marked_authors():
    body = "".join(post(*each) for each in enumerate(STORY)).replace("/members/", "/")
    found = read(f"<h1>Dredging</h1>{body}", stated(type="DiscussionForumPosting"))
    assert said(found) == [(number, None, text) for number, text in enumerate(STORY)]


def test_a_few_short_signed_posts_on_a_forum_are_a_thread():
    said = {
        "asker": "My bicycle chain slips whenever I pedal hard uphill. What makes a chain slip, and how can I stop it?",
        "wrench": "A chain slips when it has stretched and no longer fits the teeth. Measure it with a wear gauge.",
        "tourer": "A loose gear cable can also make the chain slip between two cogs. Tighten it by half a turn.",
    }
    posts = "".join(
        f'<article class="post"><header><a class="username" href="/u/{name}">{name}</a> <time>1 May 2026</time>'
        f'</header><div class="post-body"><p>{text}</p></div></article>'
        for name, text in said.items()
    )
    page = read_html(f"<main><h1>Chain slips uphill</h1>{posts}</main>", "http://cycling.test/forums/threads/7")
    assert {block.author: block.text for block in page.blocks if block.author} == said
