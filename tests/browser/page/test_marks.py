import random

import pytest

from tests.browser.page.painted import IN_VIEW, PAINTED, TALL


def current(page):
    return page.tab.run(PAINTED, "skimlight-current")


def test_finds_a_sentence_however_the_page_writes_it(show):
    cases = [
        ("Not this. “The <b>ti</b>de\n <i>turns</i>.” Nor this.", "“The tide turns.”", "“The tide\n turns.”"),
        (
            "Sailed in<sup>[1]</sup> 1190<sup>[citation needed]</sup> at dawn.<sup>[2]</sup>",
            "Sailed in 1190 at dawn.",
            "Sailed in[1] 1190[citation needed] at dawn.",
        ),
        ("Ice<sup>12</sup> closes the sound.", "Ice closes the sound.", "Ice12 closes the sound."),
        ("It holds 10<sup>6</sup> litres.", "It holds 10⁶ litres.", "It holds 106 litres."),
        ("10<sup>−3</sup> is less than 2<sup>n</sup>. So", "10⁻³ is less than 2ⁿ.", "10−3 is less than 2n."),
        ("Salt gives Cl<sup>-</sup>. So", "Salt gives Cl⁻.", "Salt gives Cl-."),
        ("水温は20℃。次", "水温は20℃。", "水温は20℃。"),
        ("Har&shy;bour&nbsp;dues<span hidden>x</span> rose.", "Harbour dues rose.", "Har\xadbour\xa0dues rose."),
        ("前文。<ruby>潮<rt>しお</rt></ruby>が満ちる。後文。", "潮が満ちる。", "潮が満ちる。"),
        ("آب دریا بالا می‌آید. بعد", "آب دریا بالا می‌آید.", "آب دریا بالا می‌آید."),
        ("ΟΔΟΣ cafe\u0301 𠮷 😀 ends 𠮷! Next", "Οδος café 𠮷 😀 ends 𠮷!", "ΟΔΟΣ cafe\u0301 𠮷 😀 ends 𠮷!"),
        ("ज्वार आता है। फिर", "ज्वार आता है।", "ज्वार आता है।"),
        (
            "<span><template shadowrootmode=open>Gulls <slot></slot> us.</template>follow</span>",
            "Gulls follow us.",
            "Gulls follow us.",
        ),
        (
            '<iframe srcdoc="<p>A framed chart hangs here.</p>"></iframe>',
            "A framed chart hangs here.",
            "A framed chart hangs here.",
        ),
    ]
    page = show("".join(f"<div>{html}</div>" for html, _, _ in cases))
    for _, sentence, painted in cases:
        assert page.ask("jumpTo", {"text": sentence}), sentence
        assert current(page) == painted
    assert not page.ask("jumpTo", {"text": "The tide never turns twice."})
    assert current(page) == ""


def test_any_sentence_is_found_whole_under_any_markup(show):
    chance = random.Random(1)
    words = ["tide", "the", "harbour", "överfart", "12", "潮汐", "دریا", "o'clock", "v3.1"]
    sentences = [f"{' '.join(chance.choices(words, k=chance.randint(3, 25)))} end{n}x." for n in range(60)]
    wrappers = ["{}", "{}", "<b>{}</b>", "<a href=#>{}</a>", "{}<!---->", "{}<i hidden>no</i>"]
    page = show(" ".join("".join(chance.choice(wrappers).format(letter) for letter in each) for each in sentences))
    assert all(page.ask("highlight", [{"text": sentence} for sentence in sentences]))
    assert page.tab.run(PAINTED, "skimlight") == "".join(sentences)


def test_takes_the_occurrence_with_the_right_surroundings(show):
    page = show("""<aside id=quote>The lock stays shut.</aside>
        <p id=first>Spring brings floods.<sup>[3]</sup> The lock stays shut. Barges wait.</p>
        <p id=second>Winter brings ice. The lock stays<sup>[4]</sup> shut. Skaters come.</p>""")
    for context, paragraph in [
        ({}, "quote"),
        ({"prefix": "brings floods.", "suffix": "Barges wait."}, "first"),
        ({"prefix": "Winter brings ice."}, "second"),
        ({"suffix": "Skaters come."}, "second"),
    ]:
        page.ask("jumpTo", {"text": "The lock stays shut.", **context})
        assert page.tab.run("document.activeElement.id") == paragraph


@pytest.mark.parametrize(
    "html",
    [
        f"{TALL}<p>Here it is.</p>{TALL}",
        f"<div>{'line<br>' * 400}Here it is.{'<br>line' * 100}</div>",
        f'{TALL}<div style="height: 200px; overflow: auto">{TALL}<p>Here it is.</p>{TALL}</div>{TALL}',
        f'{TALL}<div style="height: 200px; overflow: auto">{"line<br>" * 400}Here it is.</div>{TALL}',
        f"{TALL}<details><summary>A</summary><details><summary>B</summary><p>Here it is.</p></details></details>",
        f"{TALL}<div hidden=until-found><p>Here it is.</p></div>",
        f"""{TALL}<button aria-expanded=false aria-controls=more onclick="more.hidden = false">More</button>
            <div id=more hidden><p>Here it is.</p></div>""",
    ],
    ids=["far", "tall-block", "scroller", "own-scroller", "details", "until-found", "accordion"],
)
def test_brings_the_sentence_into_view(show, html):
    page = show(html)
    assert page.ask("jumpTo", {"text": "Here it is."})
    assert page.tab.wait(IN_VIEW)


def test_does_not_follow_a_link_or_send_a_form_to_open_a_section(show):
    page = show("""<form onsubmit="document.title = 'sent'; return false"><button aria-expanded=false>More</button>
        <p hidden>In a form.</p></form>
        <a href="/away" aria-expanded=false onclick="document.title = 'left'; return false">More</a>
        <p hidden>Linked.""")
    assert page.ask("jumpTo", {"text": "In a form."})
    assert page.ask("jumpTo", {"text": "Linked."})
    assert page.tab.run("document.title") == ""


def test_with_reduced_motion_the_jump_is_instant(show):
    page = show(f"<style>html {{ scroll-behavior: smooth }}</style>{TALL}<p>Here it is.</p>{TALL}")
    page.tab.emulate(reduced_motion=True)
    page.tab.run("() => { const seen = window.seen = []; addEventListener('scroll', () => seen.push(scrollY)) }")
    page.ask("jumpTo", {"text": "Here it is."})
    assert page.tab.wait(IN_VIEW)
    assert min(page.tab.wait("window.seen")) > 3000


def test_the_keyboard_goes_on_from_the_sentence_and_the_page_is_left_as_it_was(show):
    page = show("<a href=#>Before</a><p>Here it is.</p><a id=after href=#>After</a>")
    before = page.tab.run("document.documentElement.outerHTML")
    page.ask("highlight", [{"text": "Here it is."}])
    page.ask("jumpTo", {"text": "Here it is."})
    page.tab.press("Tab")
    assert page.tab.wait("document.activeElement.id") == "after"
    page.ask("clearHighlights")
    assert page.tab.run("[document.documentElement.outerHTML, CSS.highlights.size]") == [before, 0]


@pytest.mark.parametrize("forced_colors", [False, True])
def test_the_paint_shows_in_a_shadow_root_under_a_strict_policy(lone_browser, sites, tmp_path, forced_colors):
    html = "<!doctype html><div><template shadowrootmode=open><p>Here it is.</p></template></div>"
    lone_browser.grant_sites()
    tab = lone_browser.open(
        sites.add("http://strict.test/", html, headers={"Content-Security-Policy": "default-src 'none'"})
    )
    tab.emulate(forced_colors=forced_colors)
    tab.screenshot(plain := tmp_path / "plain.png")
    lone_browser.call("background/page/client.js", "highlight", tab.id, [{"text": "Here it is."}])
    tab.screenshot(marked := tmp_path / "marked.png")
    assert plain.read_bytes() != marked.read_bytes()


def test_reaches_a_frame_of_another_site(show, sites):
    sites.add("http://other.test/", "<p>Over there.</p>")
    page = show(f'<p>Over here.</p>{TALL}<iframe src="http://other.test/"></iframe>')
    sentences = [{"text": "Over here."}, {"text": "Over there."}, {"text": "Nowhere at all."}]
    assert page.ask("highlight", sentences) == [True, True, False]
    assert page.ask("jumpTo", sentences[1])
    assert page.tab.wait("scrollY > 3000")


def test_skimming_steps_by_key_until_escape(show):
    page = show("<p>One fish.</p><p>Two fish.</p><p>Red fish.</p><input>")
    page.ask("skim", [{"text": text} for text in ("One fish.", "No such words.", "Red fish.")])
    assert page.capture()["marking"] == "skim"
    for key, sentence in [("j", "One fish."), ("j", "Red fish."), ("j", "One fish."), ("k", "Red fish.")]:
        page.tab.press(key)
        assert page.tab.wait(f"text => ({PAINTED})('skimlight-current') === text", sentence)
    assert page.ask("stepSkim", -1) == {"index": 0, "count": 3}

    page.tab.type("input", "jk")
    assert page.tab.wait("document.querySelector('input').value === 'jk'")
    page.tab.click("p")
    page.tab.press("Escape")
    assert page.tab.wait("CSS.highlights.size === 0")
    assert page.capture()["marking"] == "none"


def test_a_heading_is_not_pieced_together_from_other_words(show):
    page = show("""<h2>How much is a ferry ticket?</h2><p>Fares rose in May, and so did the price of a dog ticket.</p>
        <p>Now for the prices.</p><h2 id=own>How much is a dog ticket?</h2><figure>A dog on deck.</figure>""")
    page.ask("jumpTo", {"text": "How much is a dog ticket?", "suffix": "Now for the fares."})
    assert page.tab.run("document.activeElement.id") == "own"
