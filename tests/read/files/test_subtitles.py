import pytest

from skimlight.document import Document
from skimlight.errors import SkimlightError
from skimlight.read import read
from skimlight.read.subtitles import read_subtitles

SRT = """1
00:00:01,000 --> 00:00:04,000
{\\an8}<i>The sea rises twice a day,</i>
as Dr.

2
00:00:04,200 --> 00:00:06,000
Lind explained. [gulls cry]

3
01:02:03,000 --> 01:02:06,000
- PILOT: Boats wait for it, about
40

4
01:02:06,000 --> 01:02:09,000
of them.
"""
VTT = """WEBVTT
Kind: captions

STYLE
::cue { color: red }

opening
00:01.000 --> 00:04.000 align:start
<v Pilot>The sea rises twice a day, as Dr.

NOTE check
this name

00:04.200 --> 00:06.000
Lind&nbsp;explained.

boats
01:02:03.000 --> 01:02:09.000
&gt;&gt; Boats<01:02:04.000><c> wait</c> for it, about 40 of them.
"""


def spoken(text, encoding="utf-8"):
    return [(block.seconds, block.text) for block in read(Document(data=text.encode(encoding))).blocks]


def captions(*cues):
    times = (f"00:{n // 60:02}:{n % 60:02}.000" for n in range(0, 3600, 2))
    start = next(times)
    return "WEBVTT\n\n" + "".join(f"{start} --> {(start := next(times))}\n{cue}\n\n" for cue in cues)


@pytest.mark.parametrize(("line_end", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16")])
@pytest.mark.parametrize("text", [SRT, VTT], ids=["srt", "vtt"])
def test_cues_become_sentences_with_their_times(text, line_end, encoding):
    assert spoken(text.replace("\n", line_end), encoding) == [
        (1, "The sea rises twice a day, as Dr. Lind explained."),
        (3723, "Boats wait for it, about 40 of them."),
    ]


@pytest.mark.parametrize(
    "cues",
    [
        [" \nthe sea rises", "the sea rises\n ", "the sea rises\nvery very", "very very\nfast today"],
        ["the", "the sea", "the sea rises very", "sea rises very very fast today"],
        ["the sea rises very", "very fast today"],
    ],
)
def test_rolling_captions_are_said_once(cues):
    assert spoken(captions(*cues)) == [(0, "the sea rises very very fast today")]


def test_captions_without_full_stops_are_cut_into_timed_passages():
    cues = [f"and then we read gauge number {number}" for number in range(60)]
    passages = spoken(captions(*cues))
    assert len(passages) > 3
    assert " ".join(text for _, text in passages) == " ".join(cues)
    assert all(text.startswith(cues[seconds // 2]) for seconds, text in passages)


def test_chinese_cues_join_without_spaces():
    assert spoken(captions("潮水每天", "涨两次。渔船", "等待涨潮。")) == [
        (0, "潮水每天涨两次。"),
        (2, "渔船等待涨潮。"),
    ]


def test_a_file_without_cues_is_refused():
    with pytest.raises(SkimlightError, match="no timed subtitles"):
        read(Document(data=b"The sea rises.", url="file:///talk.srt"))


def test_brackets_that_are_spoken_stay():
    page = read_subtitles("1\n00:00:01,000 --> 00:00:04,000\n[Music] Lind [2019] prints items[i] here.\n")
    assert page.blocks[0].text == "Lind [2019] prints items[i] here."
