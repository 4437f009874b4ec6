"""A mock of a watch page, in both designs of its transcript panel."""

import io
import json
import re
import wave

import pytest

from tests.browser.ui.pages import BEES, TIDES_TEXT, page

WATCH = "https://www.youtube.com/watch"
CUES = {
    "older": """<ytd-transcript-segment-renderer><div class="segment"><div class="segment-timestamp">TIME</div>
        <yt-formatted-string class="segment-text">WORDS</yt-formatted-string></div>
        </ytd-transcript-segment-renderer>""",
    "newer": """<transcript-segment-view-model><div class="ytwTranscriptSegmentViewModelTimestamp">TIME</div>
        <div class="ytwTranscriptSegmentViewModelTimestampA11yLabel">some seconds</div>
        <span class="ytAttributedStringHost" role="text">WORDS</span></transcript-segment-view-model>""",
}
SPOKEN = {
    video: [f"{sentence.strip()}." for sentence in text.split(".") if sentence.strip()]
    for video, text in {"tides": TIDES_TEXT, "bees": " ".join(BEES[""])}.items()
}
BODY = """<style>[visibility$=HIDDEN] { display: none } #cues > * { display: block; height: 60px }</style>
<video></video><h1>A talk</h1><p>Remember to subscribe to this channel for a new talk every week.</p>
<ytd-video-description-transcript-section-renderer hidden><button onclick="openPanel()">Show transcript</button>
</ytd-video-description-transcript-section-renderer>
<ytd-engagement-panel-section-list-renderer id=panel visibility=ENGAGEMENT_PANEL_VISIBILITY_HIDDEN>
  <div id=visibility-button><button onclick="setPanel('HIDDEN')">Close</button></div>
  <div id=cues style="height: 200px; overflow: auto" onscroll="addCues()"></div>
</ytd-engagement-panel-section-list-renderer>
<script>
  fetch("/sound").then((reply) => reply.blob())
    .then((blob) => { document.querySelector("video").src = URL.createObjectURL(blob) });
  var openings = 0;
  const setPanel = (state) => panel.setAttribute("visibility", `ENGAGEMENT_PANEL_VISIBILITY_${state}`);
  const addCues = () => cues.insertAdjacentHTML("beforeend",
    all[new URLSearchParams(location.search).get("v")].slice(cues.children.length).slice(0, 10).join(""));
  function openPanel() {
    openings++;
    setPanel("EXPANDED");
    setTimeout(() => { cues.replaceChildren(); addCues() }, 700);
  }
</script>"""


def silence(seconds):
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(b"\x80" * 8000 * seconds)
    return file.getvalue()


def sentences(popup):
    """Without the times that the popup shows beside them."""
    return [re.sub(r"\d+:\d\d$", "", text) for text in popup.texts("a.sentence")]


@pytest.mark.parametrize("design", CUES)
def test_the_transcript_is_opened_read_whole_and_closed_and_a_sentence_seeks(browser, sites, design):
    cues = {
        video: [CUES[design].replace("TIME", f"0:{2 * n:02}").replace("WORDS", words) for n, words in enumerate(said)]
        for video, said in SPOKEN.items()
    }
    sites.add("https://www.youtube.com/sound", silence(60), type="audio/wav")
    sites.add(WATCH, page("(2) A talk - YouTube", f"{BODY}<script>var all = {json.dumps(cues)}</script>"))
    browser.set_preferences(length={"percent": 100})
    tab = browser.open(f"{WATCH}?v=tides")
    tab.wait("document.querySelector('video').duration === 60")

    popup = browser.press_button()
    assert sentences(popup) == SPOKEN["tides"]
    assert popup.text("h1") == "A talk"
    assert tab.attributes("#panel", "visibility") == ["ENGAGEMENT_PANEL_VISIBILITY_HIDDEN"]
    last = len(SPOKEN["tides"]) - 1
    popup.click("a.sentence", last)
    seconds = tab.wait("document.querySelector('video').currentTime")
    assert 0 < seconds <= 2 * last
    assert popup.attributes("a.sentence", "href")[last] == f"{WATCH}?v=tides&t={seconds}s"
    assert sentences(browser.press_button()) == SPOKEN["tides"]
    assert tab.run("window.openings") == 1

    browser.close_popup()
    tab.run("history.pushState(null, '', '?v=bees')")
    assert sentences(browser.press_button()) == SPOKEN["bees"]
