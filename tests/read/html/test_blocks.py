"""What a block says beside its text, and text that the page shows but does not mean."""

import subprocess
import sys

import pytest

from skimlight.read.html import read_html, read_whole
from tests.read.html.pages import STORY, article, codes, paragraphs, prose, read
from tests.read.html.test_threads import FORUM, post


@pytest.mark.parametrize(
    "struck",
    [
        "<del>not</del>",
        "<s>not</s>",
        "<strike><b>not</b></strike>",
        '<span style="text-decoration: LINE-THROUGH red">not</span>',
        '<span class="line-through">not</span>',
        '<span class="old">not</span>',
    ],
)
def test_struck_words_are_left_out_and_leave_a_gap(struck):
    sheet = "<style>span.old { text-decoration: line-through }</style>"
    found = read(article(before=f"<p>The ferry will {struck} run in winter, the harbour board said today.</p>"), sheet)
    [block] = [block for block in found.blocks if "ferry" in block.text]
    assert block.text == "The ferry will run in winter, the harbour board said today."
    assert "The ferry will" in block.gaps
    assert "not" in found.other_text.splitlines()


@pytest.mark.parametrize("opening", ['<style media="screen">', "<style>" + "p { color: navy }" * 500], ids=len)
def test_any_of_the_pages_style_sheets_may_strike_words(opening):
    sheet = opening + ".old { text-decoration: line-through }</style>"
    assert "It will run." in prose(read(article(before='<p>It will <span class="old">not</span> run.</p>'), sheet))


@pytest.mark.parametrize(
    ("sheet", "is_struck"),
    [
        ("article p .x { STRIKE }", True),
        ("p > span.x.y { STRIKE } .x { text-decoration: none }", True),
        (".x::before, :is(h2, p) [class~=y] { STRIKE }", True),
        (".x { color: red } /* gone */ .x { STRIKE }", True),
        ("@layer base { .x { STRIKE } }", True),
        ("aside .x, .x:hover, .x::after, .x:before, ?? { STRIKE }", False),
        (".x { STRIKE } article .x { text-decoration: none }", False),
        ("@media print { b { color: red } p .x { STRIKE } }", False),
    ],
)
def test_any_selector_may_strike_words(sheet, is_struck):
    head = f"<style>{sheet.replace('STRIKE', 'text-decoration: line-through')}</style>"
    found = read(article(before='<p>It will <span class="x y">not</span> run.</p>'), head)
    assert ("It will run." if is_struck else "It will not run.") in prose(found)


def test_a_long_selector_on_a_deep_page_does_not_hang():
    head = f"<style>aside {'div ' * 8}.x {{ text-decoration: line-through }}</style>"
    assert prose(read(article("<div>" * 300 + '<i class="x"></i>'), head)) == STORY


def test_a_note_in_an_aside_is_read_however_many_links_it_has():
    links = " ".join(f'<a href="/{n}">{n}</a>' for n in range(4))
    text = f"The swing bridge will be shut to all traffic while the dredger is working at berths {links}."
    note = f'<aside class="admonition warning"><p>{text}</p></aside>'
    assert "swing bridge" in prose(read(article(before=note)))[0]


def test_struck_paragraphs_are_left_out():
    assert prose(read(article("<del><p>The basin will be filled in, and a car park built on it.</p></del>"))) == STORY


def test_shadow_roots_are_read_with_their_slots_filled():
    inner = f'<x-part><template shadowrootmode="closed">{paragraphs(STORY[1:3])}</template></x-part>'
    shadow = f'<article><slot name="first"></slot>{inner}<slot><p>Empty.</p></slot></article>'
    light = f'{paragraphs(STORY[3:])}<p slot="first">{STORY[0]}</p><p slot="none">This one is shown nowhere.</p>'
    assert prose(read(f'<x-story><template shadowrootmode="open">{shadow}</template>{light}</x-story>')) == STORY


def test_a_line_above_a_frame_comes_with_a_notice():
    frame = '<iframe src="minutes.html"></iframe>'
    assert codes(read(f"<p>The minutes of the meeting on Tuesday are shown below.</p>{frame}")) == ["frames"]
    assert codes(read(article(frame))) == []


def test_items_have_their_numbers_bold_openings_and_looks():
    items = "".join(f"<li><b>Step</b> <strong>{n}:</strong> {text} <b>Go</b>" for n, text in enumerate(STORY))
    blocks = read_whole(f'<p>Steps</p><ol start="3">{items}</ol><ul><li>Rope</ul>').blocks
    assert [(block.number, block.text[: block.bold]) for block in blocks[1:3]] == [(3, "Step 0:"), (4, "Step 1:")]
    assert blocks[-1].number is None
    assert blocks[0].look != blocks[1].look == blocks[5].look != blocks[6].look


def test_a_tables_rows_line_up_under_their_header():
    rows = "<tr><td><th>Depth<th>Berths<tr><td>Basin<td><td>12<tr><td>Quay<td><p>2 m<p>or 3<td>A|B"
    blocks = read_whole(f"<table>{rows}</table><table><tr><td>a<td>b<tr><td>c<td>d</table>").blocks
    assert [block.text for block in blocks[:3]] == ["| Depth | Berths", "Basin | | 12", "Quay | 2 m or 3 | A¦B"]
    assert [block.bold == len(block.text) for block in blocks] == [True, False, False, False, False]
    assert blocks[0].look == blocks[2].look != blocks[3].look


def test_other_text_is_what_shows_above_the_end_of_the_main_text():
    found = read(f"<nav><a href='/'>Tide tables</a></nav>{article()}<footer>Printed on kelp</footer>")
    assert "Tide tables" in found.other_text
    assert "kelp" not in found.other_text
    assert read_html('<html data-selection data-before="Above"><p>Boats wait.', None).other_text == "Above"


def test_a_greeting_is_no_part_of_the_first_sentence():
    blocks = read_whole("<div>Hi Sam,<br>the ferry is late, and so, I fear,<br>am I.</div>").blocks
    assert [block.text for block in blocks] == ["Hi Sam,", "the ferry is late, and so, I fear, am I."]


def test_posts_have_their_votes_and_the_accepted_one_is_marked():
    votes = '<div class="js-vote-count">{}</div><div class="answer-text">'
    posts = [
        post(n, text, "answer").replace('<div class="answer-text">', votes.format(7 - 3 * n))
        for n, text in enumerate(STORY)
    ]
    posts[2] = posts[2].replace('class="answer"', 'class="answer accepted-answer"')
    blocks = read("".join(posts), url=FORUM).blocks
    assert [(b.votes, b.accepted) for b in blocks[:4]] == [(7, False), (4, False), (1, True), (-2, False)]


def test_a_transcripts_blocks_have_their_times():
    cue = '<div class="segment"><div class="segment-timestamp">0:{}6</div><div class="segment-text">{}</div></div>'
    cues = "".join(cue.format(*each) for each in enumerate(STORY))
    found = read(
        f'<h1>Mud</h1><div class="transcript"><h2>One</h2>{cues}</div>',
        '<meta property="og:type" content="video.other">',
    )
    assert (found.kind, [block.seconds for block in found.blocks if not block.level]) == ("video", [6, 16, 26, 36, 46])


@pytest.mark.parametrize(
    "text",
    [
        "图为港口的挖泥船正在作业。",
        "挖泥船在港口作业。记者 王某 摄",
        "责任编辑：李某",
        "海岸报发（王某摄）",
        "摄影：王某",
        "图/海岸报",
        "（图源：海岸报）",
    ],
)
def test_chinese_captions_and_credits_are_no_prose(text):
    assert prose(read(article(before=f"<p>{text}</p>"))) == STORY


def test_reading_a_whole_document_does_not_load_trafilatura():
    code = "import sys, skimlight.read.html as h; h.read_whole('<p>Tide'); sys.exit('trafilatura' in sys.modules)"
    subprocess.run([sys.executable, "-c", f"import sys; sys.path[:0] = {sys.path!r}; {code}"], check=True)


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ('<span class="brand">Skerry</span><span class="name">Heron 12</span>', "Skerry Heron 12"),
        ('<span class="initial">H</span><span class="rest">eron</span>', "Heron"),
        ('Mac<span class="mark">Rae</span>', "MacRae"),
        ('<a href="/x">Tides<span style="clip:rect(0 0 0 0)">, opens new tab</span></a> turn', "Tides turn"),
        ('Tides<span class="link_visuallyHidden__x1"> (external)</span> turn', "Tides turn"),
        ('Tides <b class="not-sr-only">turn</b>', "Tides turn"),
        ('<span class="descriptor">Title:</span>Tides', "Tides"),
        ('Tides<details><summary class="hideme">Expand description</summary></details>', "Tides"),
    ],
)
def test_what_a_style_sheet_sets_apart_or_hides(markup, text):
    assert [block.text for block in read(article(before=f"<h2>{markup}</h2>")).blocks[-6:-5]] == [text]


@pytest.mark.parametrize(
    ("heading", "role"),
    [("Boats will be able to come in at any tide once the inner basin is deepened", "standfirst"), ("Why", "heading")],
)
def test_a_heading_as_long_as_a_sentence_under_the_headline_is_the_standfirst(heading, role):
    blocks = read(article(before=f"<h2>{heading}</h2>")).blocks
    assert [block.role for block in blocks if block.text == heading] == [role]
