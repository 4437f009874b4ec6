import re

import pytest

from tests.browser.ui.pages import TIDES_TEXT
from tests.read.files.make_pdf import column, pdf

LARGE = 'style="width: 900px; height: 600px"'
WIDE = 'style="width: 960px; height: 540px"'
UNREAD = [{"code": "unread-frame"}]


def test_puts_frames_of_other_sites_in_their_places(show, sites):
    sites.add("http://inner.test/", "<p>Third.</p>")
    inner = f'<iframe {LARGE} allow="autoplay; fullscreen" src="http://inner.test/"></iframe>'
    sites.add("http://outer.test/", f'<p><a href="/a">Second.</a></p>{inner}')
    capture = show(f'<iframe></iframe><p>First.</p><iframe {LARGE} src="http://outer.test/"></iframe>Last.').capture()
    html = capture["document"]["html"]
    assert re.findall(r">([A-Z]\w+)\.", html) == ["First", "Second", "Third", "Last"]
    assert 'href="http://outer.test/a"' in html
    assert capture["notices"] == []


def test_reads_a_page_in_an_object_and_not_its_stand_in(show, sites):
    address = sites.add("http://article.test/inner", "<p>Gulls follow us.</p>")
    page = show(f'<p>Here.</p><object {LARGE} data="{address}">Stand-in.</object>')
    capture = page.capture()
    assert re.findall(r">([A-Z][\w -]+)\.", capture["document"]["html"]) == ["Here", "Gulls follow us"]
    assert capture["notices"] == []
    assert page.ask("jumpTo", {"text": "Gulls follow us."})


@pytest.mark.parametrize(
    ("attributes", "notices"),
    [
        (LARGE, UNREAD),
        (WIDE, UNREAD),
        (f'{LARGE} allow="autoplay; fullscreen; encrypted-media"', UNREAD),
        ("", []),
        (f'{WIDE} allow="autoplay; fullscreen"', []),
        (f"{WIDE} allowfullscreen", []),
        (f'{LARGE} allow="autoplay" title="Video player"', []),
    ],
    ids=["large", "wide", "may-play", "small", "player", "old-player", "named-player"],
)
def test_reports_a_large_frame_that_the_button_does_not_reach(lone_browser, sites, attributes, notices):
    sites.add("http://other.test/", "<p>Out of reach.</p>")
    lone_browser.show(f'<p>Here.</p><iframe {attributes} src="http://other.test/"></iframe>')
    lone_browser.press_button()
    capture = lone_browser.call("background/page/client.js", "capture", lone_browser.active_tab())
    assert capture["notices"] == notices
    assert "Out of reach" not in capture["document"]["html"]


@pytest.mark.parametrize("host", ["article.test", "other.test"])
@pytest.mark.parametrize("tag", ["<iframe src={}></iframe>", "<embed src={}>", "<object data={}></object>"])
def test_reports_an_embedded_pdf(show, sites, tag, host):
    address = sites.add(f"http://{host}/report", pdf(column("The tide turns.")), type="application/pdf")
    assert show("<p>Here.</p>" + tag.format(f'"{address}" {LARGE}')).capture()["notices"] == UNREAD


def test_reports_a_frame_that_loads_only_once_scrolled_to(show, sites):
    sites.add("http://other.test/", "<p>Far below.</p>")
    page = show(f'<p style="height: 30000px">Here.</p><iframe {LARGE} loading=lazy src="http://other.test/"></iframe>')
    assert page.capture()["notices"] == UNREAD


def test_an_embedded_picture_gives_no_notice(show, sites):
    for path in ("chart.svg", "chart"):
        sites.add(f"http://other.test/{path}", '<svg xmlns="http://www.w3.org/2000/svg"/>', type="image/svg+xml")
    page = show(f"""<p>Here.</p><embed {LARGE} src="http://other.test/chart.svg">
        <object {LARGE} type="image/svg+xml" data="http://other.test/chart"></object>""")
    assert page.capture()["notices"] == []


@pytest.mark.parametrize(
    ("text", "frame", "notices"),
    [
        (TIDES_TEXT, '<iframe {} src="http://other.test/"></iframe>', []),
        (TIDES_TEXT, '<iframe {} src="http://other.test/viewer?id=1"></iframe>', UNREAD),
        ("Here.", '<iframe {} title="3rd party ad content" src="http://other.test/"></iframe>', []),
        ("Here.", '<div id=disqus_thread><iframe {} src="http://other.test/"></iframe></div>', []),
        ("Here.", '<iframe {} id=reader-head src="http://other.test/"></iframe>', UNREAD),
    ],
    ids=["beside-an-article", "document", "advertisement", "comments", "other-name"],
)
def test_reports_only_a_frame_that_may_hold_the_main_text(lone_browser, sites, text, frame, notices):
    sites.add("http://other.test/", "<p>Out of reach.</p>")
    lone_browser.show(f"<p>{text}</p>{frame.format(LARGE)}")
    lone_browser.press_button()
    assert lone_browser.call("background/page/client.js", "capture", lone_browser.active_tab())["notices"] == notices
