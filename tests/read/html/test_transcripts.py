"""Videos and recordings: all that was said is read, and nothing else is taken for it."""

import pytest

from tests.read.html.pages import STORY, article, codes, paragraphs, prose, read, stated

VIDEO = '<meta property="og:type" content="video.other">'
TALK = [f"Buoy number {n} was lifted out of the water and painted again." for n in range(12)]
ABOUT = "<h1>Buoys</h1><p>A film about the buoys of the outer harbour, and the people who look after them.</p>"


def cues(lines, markup):
    return "".join(markup.format(f"{n // 6}:{n % 6}0", line) for n, line in enumerate(lines))


@pytest.mark.parametrize("markup", ["<div><div>{}</div><x-cue>{}</x-cue></div>", "<p><span>{}</span> {}</p>"])
def test_a_transcript_without_punctuation_is_read_in_passages(markup):
    words = " ".join(STORY).lower().replace(",", "").replace(".", "").split()
    lines = [" ".join(words[start : start + 6]) for start in range(0, len(words), 6)]
    found = read(cues(["[Music]", *lines], markup), VIDEO)
    assert (found.kind, found.notices, " ".join(prose(found))) == ("video", (), " ".join(words))
    assert len(found.blocks) == 4


def test_cues_are_joined_into_their_sentences():
    halves = [half for text in STORY for half in text.split(" ", 1)]
    assert prose(read(cues(halves, "<div>{}</div><div>{}</div>"), VIDEO)) == STORY


def test_a_written_transcript():
    found = read(f'<p>Subscribe for more.</p><div id="transcript">{paragraphs()}</div>', VIDEO)
    assert (found.kind, prose(found), found.notices) == ("video", STORY, ())


def test_running_times_of_other_videos_are_no_transcript():
    others = "".join(f'<div>{n}:15</div><h3><a href="/v/{n}">Another film, number {n}</a></h3>' for n in range(8))
    found = read(f"<h1>Dredging</h1><p>{STORY[0]}</p><div>{others}</div>", VIDEO)
    assert (found.kind, codes(found)) == ("video", ["no-transcript"])


def test_an_article_with_a_film_in_it_is_an_article():
    found = read(article(), stated(type="VideoObject"))
    assert (found.kind, found.notices) == ("article", ())


def turns(markup, start=0, end=6):
    """Turns of two sentences each. One of the three speakers has only one."""
    names = ["Host", "Harbour Master", "Host", "Harbour Master", "Second Diver", "Host"]
    return "".join(
        markup.format(time=f"0:{n * 9:02}", who=names[n], a=TALK[2 * n], b=TALK[2 * n + 1], n=n)
        for n in range(start, end)
    )


@pytest.mark.parametrize(
    "markup",
    [
        "<div><div>{time}</div><div>{who}</div><p>{a} {b}</p></div>",
        "<p>{who}</p><p>{time}</p><p>{a}</p><p>{b}</p>",
        "<div><b>{who}</b><p>{time} {a} {b}</p></div>",
        "<p>[0{time}] {a}</p><p>{b}</p>",
        "<p>{who} ({time}):</p><p>{a}</p><p>{b}</p>",
        "<p>{who} {time}<br>{a} {b}</p>",
        "<p><b>{who}:</b> [00:0{time}] {a} [00:0{time}] {b}</p>",
        '<div><span>{who}</span> <a href="/v?t={n}">(00:0{time})</a> <span>{a} {b}</span></div>',
        "<p>00:0{time}.000 --> 00:0{time}.900<br>{a}<br>{b}</p>",
        "<p>{time} - {a} {b}</p>",
        "<div><p>{a} {b}</p><div>{time}</div></div>",
        "<dl><dt>{who}:</dt><dd>{time}</dd><dd>{a}</dd><dd>{b}</dd></dl>",
        "<table><tr><td>{time}</td><td>{who}</td><td>{a} {b}</td></tr></table>",
        '<div><button><span>{time}</span></button><div role="button">{a}</div><div role="button">{b}</div></div>',
        '<div><div aria-hidden="true"><div>{time}</div></div><x-text aria-hidden="true">{a} {b}</x-text></div>',
        '<div><div aria-hidden="true">{time}</div><div class="cueTimestampLabel">{n} seconds</div>{a} {b}</div>',
    ],
)
def test_all_that_was_said_is_read(markup):
    found = read(f"<div>0:00</div>{ABOUT}<section>{turns(markup)}</section><p>{STORY[0]}</p>", VIDEO)
    assert (found.kind, found.notices, " ".join(prose(found))) == ("video", (), " ".join(TALK))


LINE = "<p>{time} {a}</p><p>{b}</p>"


@pytest.mark.parametrize("rest", [turns(LINE, 3), turns(LINE, 3).replace("0:27", "0:00").replace("0:36", "0:09")])
def test_a_transcript_goes_on_after_a_break(rest):
    found = read(f"{ABOUT}<div>{turns(LINE, end=3)}<h2>Part two</h2><p>[Music]</p><p>Host</p>{rest}</div>", VIDEO)
    assert prose(found) == TALK
    assert [block.text for block in found.blocks if block.level] == ["Part two"]


def test_a_podcasts_chapters_are_no_part_of_its_transcript():
    chapters = "".join(f"<p>{n * 7}:00 On buoy {n}</p>" for n in range(6))
    notes = f"<h2>Credits</h2><p>{STORY[0]}</p>"
    assert prose(read(f"{ABOUT}{chapters}<h2>Transcript</h2>{turns(LINE)}{notes}")) == TALK


def test_speech_that_looks_like_a_name_or_a_time_is_kept():
    lines = ["we sailed to", "North Point", "Yes", "Yes", "10:30 was high tide", "so we left at 11:15", "and came home"]
    markup = '<div><div class="time">{}</div><div>{}</div></div>'
    timed = "".join(markup.format(f"0:0{n}", line) for n, line in enumerate(lines))
    assert prose(read(timed, VIDEO)) == [" ".join(lines)]


def test_short_lines_without_times():
    lines = "".join(f'<div class="transcript-line">{half}</div>' for text in TALK for half in text.split(" out "))
    assert prose(read(ABOUT + lines, VIDEO)) == [text.replace(" out", "") for text in TALK]


@pytest.mark.parametrize("head", [stated(type="NewsArticle"), stated(type="VideoObject"), ""])
@pytest.mark.parametrize("markup", ["<p>{time} {a}</p>", "<li>{time} {a}</li>"])
def test_a_clips_transcript_does_not_replace_the_article(head, markup):
    clip = turns(markup)
    found = read(article(f'<figure><video></video><div class="video-transcript">{clip}</div></figure>'), head)
    assert (found.kind, prose(found)) == ("article", STORY)


def test_nor_does_one_without_times():
    found = read(article(f'<div class="transcript">{paragraphs(STORY[:2]).upper()}</div>'), stated(type="VideoObject"))
    assert (found.kind, prose(found)[:5]) == ("article", STORY)


def test_a_recipe_with_a_transcript_keeps_its_card():
    found = read(ABOUT + turns(LINE), VIDEO + stated(type="Recipe", recipeIngredient=["Kelp"]))
    assert found.card.facts[0].values == ("Kelp",)


@pytest.mark.parametrize(
    "markup",
    [
        '<div class="comment"><p><a href="?t={n}">{time}</a> {a}</p></div>',
        '<div class="x1"><b>viewer{n}</b><p><a href="?t={n}">{time}</a> {a}</p></div>',
        '<div class="x1"><h3><a href="/@v{n}">@viewer{n}</a></h3><p>{time} {a}</p></div>',
    ],
)
def test_viewers_comments_are_no_transcript(markup):
    comments = f"<div>{turns(markup)}</div>"
    found = read(ABOUT + comments, VIDEO)
    assert (found.kind, codes(found)) == ("video", ["no-transcript"])
    assert prose(read(f"{ABOUT}<div>{turns('<div>{time}</div><div>{a} {b}</div>')}</div>{comments}", VIDEO)) == [
        f"{a} {b}" for a, b in zip(TALK[::2], TALK[1::2], strict=True)
    ]


@pytest.mark.parametrize(
    "transcript",
    [
        f'<div class="transcript"><p>{" ".join(f"<span>{text}</span>" for text in TALK)}</p></div>',
        f'<p id="transcript">{turns("[{time}] {a} {b} ")}</p>',
        '<pre class="transcript">' + turns("{time} {a}\n{b}\n") + "</pre>",
        f"<h2>Full transcript</h2>{paragraphs(TALK)}<h2>Credits</h2><p>{STORY[0]}</p>",
        f'<div id="transcript-1"><ol class="subtitles-menu">{turns("<li>{a}</li><li>{b}</li>")}</ol></div>',
        f"<div>{turns('<p>{time} {a} {b}</p>').replace('0:45', '0:04')}</div>",
    ],
    ids=["spans", "one paragraph", "preformatted", "under a heading", "list", "mistyped time"],
)
def test_transcripts_as_lecture_sites_set_them(transcript):
    found = read(ABOUT + transcript, VIDEO)
    assert (found.notices, " ".join(prose(found))) == ((), " ".join(TALK))


def test_a_cue_that_opens_with_a_number():
    lines = [f"{n}0 buoys were lifted." for n in range(1, 7)]
    assert prose(read(cues(lines, "<div><span>0:0{}</span><span>{}</span></div>"), VIDEO)) == lines


def test_a_note_on_where_to_get_the_transcript_is_none():
    note = (
        '<h2>Transcript</h2><p class="transcript">A transcript of this film can be ordered from the harbour office.</p>'
    )
    assert codes(read(ABOUT + note, VIDEO)) == ["no-transcript"]
