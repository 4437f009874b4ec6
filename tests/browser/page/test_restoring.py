"""Jumps and Skim leave the page as it was, and their keys go by where the user is."""

from tests.browser.page.painted import IN_VIEW, TALL, wait_for_current

CLOSED = f"""<h1>Title</h1><p>In the open.</p>
<div id=box style="height: 60px; overflow: hidden">{"<p>The opening.</p>" * 20}<p>In the box.</p></div>
<details><summary>More</summary><p>In the details.</p></details>
<div hidden=until-found><p>Until found.</p></div>
<button aria-expanded=false aria-controls=more onclick="this.ariaExpanded = !(more.hidden = !more.hidden)">More</button>
<div id=more hidden><p>In the accordion.</p></div>
<div role=tablist><b role=tab aria-selected=true aria-controls=one onclick="turn(this)">One</b>
  <b role=tab aria-selected=false aria-controls=two onclick="turn(this)">Two</b></div>
<p id=one>In the first tab.</p><div id=two hidden><p>In the second tab.</p></div>
<script>function turn(to) {{
  for (const tab of to.parentNode.children) {{
    tab.ariaSelected = tab === to;
    document.getElementById(tab.getAttribute("aria-controls")).hidden = tab !== to;
  }}
}}</script>"""
STATE = "JSON.stringify([document.body.outerHTML, document.getElementById('box').scrollTop])"
FISH = [f"Fish number {name}." for name in ("one", "two", "three", "four")]


def test_escape_or_the_next_jump_closes_what_a_jump_opened(show):
    page = show(CLOSED)
    page.tab.emulate(reduced_motion=True)
    before = page.tab.run(STATE)
    for sentence in ["In the box.", "In the details.", "Until found.", "In the accordion.", "In the second tab."]:
        assert page.ask("jumpTo", {"text": sentence})
        page.tab.wait(IN_VIEW)
    assert page.tab.run("[document.getElementById('box').scrollTop, document.querySelector('details').open]") == [0, 0]
    page.tab.press("Escape")
    page.tab.wait("CSS.highlights.get('skimlight-current') === undefined")
    assert page.tab.run(STATE) == before


def test_a_section_stays_open_while_the_user_clicks_in_it(show):
    page = show(CLOSED)
    page.ask("jumpTo", {"text": "In the details."})
    page.tab.click("details p")
    assert page.tab.run("document.querySelector('details').open")
    page.tab.click("h1")
    page.tab.wait("!document.querySelector('details').open")


def test_j_goes_on_from_where_the_user_has_scrolled(show):
    page = show("".join(f"<p>{fish}</p>{TALL}" for fish in FISH))
    page.tab.emulate(reduced_motion=True)
    page.ask("skim", [{"text": fish} for fish in FISH])
    page.tab.press("j")
    wait_for_current(page.tab, FISH[0])
    for key, top, fish in [("j", 10_000, FISH[3]), ("k", 6000, FISH[1])]:
        page.tab.run(
            "top => new Promise(end => { onscrollend = () => scrollY === top && end(); scrollTo(0, top) })", top
        )
        page.tab.press(key)
        wait_for_current(page.tab, fish)


def test_j_does_not_type_into_the_field_that_had_the_focus(show):
    page = show(f"<input><p>{FISH[0]}</p>")
    page.tab.click("input")
    page.ask("skim", [{"text": FISH[0]}])
    page.tab.press("j")
    wait_for_current(page.tab, FISH[0])
    assert page.tab.run("document.querySelector('input').value") == ""
