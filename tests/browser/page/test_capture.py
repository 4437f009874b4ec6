import json
import re

import pytest

from tests.browser.harness import ScriptError, until

WANTED = """
<p contenteditable="false">want-plain</p>
<div style="display: contents"><p>want-contents</p></div>
<p>On a chip: <b style="color: white; background: navy">want-chip</b></p>
<div style="background: orange"><p>Black.</p><p style="color: white">want-on-orange</p></div>
<div style="position: relative"><div style="position: absolute; inset: 0; z-index: -1; background: navy"></div>
  <h1 style="color: white">want-over-a-picture</h1><p style="color: silver">Silver.</p></div>
<h2 style="color: transparent; background: linear-gradient(red, blue) text"><b>want-gradient</b></h2>
<div style="visibility: hidden"><p style="visibility: visible">want-visible-child</p></div>
<div style="font-size: 0"><span style="font-size: 12px">want-sized-child</span></div>
<p style="opacity: 0; transition: opacity 1s">want-fading-in</p>
<p aria-hidden="true">want-behind-a-dialog</p>
<p hidden style="display: block">want-shown-by-style</p>
<div style="margin-top: 9000px; content-visibility: auto"><p>want-far-below</p></div>
<div style="height: 20px; overflow: hidden"><p>want-first-line</p><p>want-clamped</p></div>
<details><summary>want-summary</summary><p>want-details</p></details>
<div hidden="until-found"><p>want-until-found</p></div>
<button aria-expanded="false" aria-controls="a">More</button><hr><div id="a" hidden><p>want-controlled</p></div>
<h3><button aria-expanded="false">More</button></h3>
<div style="max-height: 0; overflow: hidden; visibility: hidden"><p>want-accordion</p></div>
<b role="tab" aria-selected="false" aria-controls="t">Two</b><hr><div id="t" style="display: none">want-tab</div>
<div><template shadowrootmode="open"><p>want-shadow</p><slot></slot><slot name="b">want-fallback</slot></template>
  <p>want-slotted</p></div>
<div id="built"></div><script>built.textContent = "want" + "-built"</script>
<iframe srcdoc="<p>want-framed</p>"></iframe>
"""
UNWANTED = """
<meta name="csrf-token" content="SECRET"><style>.gone { display: none } /* SECRET */</style>
<p class="gone">SECRET</p><p hidden>SECRET</p><p style="visibility: hidden">SECRET</p><p style="opacity: 0">SECRET</p>
<p style="color: transparent">SECRET</p><p>Black <span style="color: white">SECRET <b>SECRET</b></span></p>
<div style="color: #fff; background: #fff"><p>SECRET</p></div>
<p style="font-size: 0">SECRET</p><p style="text-indent: -9999px">SECRET</p>
<p style="position: absolute; left: -9999px; width: 100px">SECRET</p>
<p style="position: absolute; clip: rect(0 0 0 0)">SECRET</p>
<p style="position: absolute; width: 1px; height: 1px; overflow: hidden">SECRET</p>
<div style="height: 0; overflow: hidden">SECRET</div><div style="content-visibility: hidden">SECRET</div>
<template><p>SECRET</p></template><noscript>SECRET</noscript><!-- SECRET --><script>"SECRET"</script>
<dialog>SECRET</dialog><svg><title>SECRET</title></svg><canvas>SECRET</canvas>
<input value="SECRET"><input type="hidden" value="SECRET"><textarea>SECRET</textarea>
<select><option>SECRET</select><div contenteditable><p>SECRET</p></div><p contenteditable="plaintext-only">SECRET</p>
<p title="SECRET" data-draft="a SECRET draft" data-value="SECRET" onclick="'SECRET'"></p>
<details><p class="gone">SECRET</p></details>
<button aria-expanded="false" aria-haspopup="menu" aria-controls="m">Account</button><ul id="m" hidden>SECRET</ul>
<div><template shadowrootmode="open"><p>No slot</p></template><p>SECRET</p></div>
<iframe hidden srcdoc="SECRET"></iframe><iframe srcdoc="SECRET<script>document.designMode = 'on'</script>"></iframe>
"""


def test_takes_what_the_reader_can_see_or_open_in_order(show):
    assert re.findall(r"want-[\w-]+", show(WANTED).html()) == [
        *re.findall(r"want-[\w-]+", WANTED.partition("<slot name")[0]),
        *["want-slotted", "want-fallback", "want-built", "want-framed"],
    ]


def test_leaves_hidden_text_form_values_and_drafts(show):
    html = show(f"{UNWANTED}<p>The end.</p>").html()
    assert "The end." in html
    assert re.findall(r".{0,60}SECRET", html) == []


def test_keeps_metadata_and_the_attributes_that_rules_need(show):
    html = show("""<html lang="sv"><title>Ebb &amp; flod</title><meta property="og:title" content='Say "ebb"'>
        <script type="application/ld+json">{"name": "<b>Soup"}</script>
        <li id="r" class="a b" role="listitem" data-layout="organic" style="color: red">
        <a href="/url?q=1&amp;b=2">Link</a><meta itemprop="price" content="3"></li>""").html()
    assert '<html lang="sv" data-rendered>' in html
    assert '<title>Ebb &amp; flod</title><meta property="og:title" content="Say &quot;ebb&quot;">' in html
    assert json.loads(re.search(r'ld\+json">(.*?)</script>', html)[1]) == {"name": "<b>Soup"}
    assert '<li id="r" class="a b" role="listitem" data-layout="organic">' in html
    assert '<a href="/url?q=1&amp;b=2">Link</a><meta itemprop="price" content="3">' in html


def test_text_stays_text_with_the_breaks_that_styles_give_it(show):
    html = show("""<p>&lt;script&gt; &lt;!--frame /0--&gt;</p><p style="white-space: pre-wrap">one\ntwo</p>
        <span style="display: block">three</span><span>four</span><b>teen</b>
        <p id="p"></p><script>p.textContent = "half \\ud83d"</script>""").html()
    assert "&lt;script> &lt;!--frame /0-->" in html
    assert "one<br>two" in html
    assert "three</span>\n<span>four</span><b>teen</b>" in html
    assert "half \ufffd" in html


def test_a_number_that_a_style_raises_stays_apart(show):
    page = show("""<style>.up { vertical-align: super } .top { vertical-align: top } .small { font-size: 60% }</style>
        <p>A ticket costs $49<span class=up>99</span>, a child's $9<span class="top small">50</span>,
        and pier 1<b class=top>2</b> has room for 10<sup>3</sup> people.</p>""")
    assert page.prose() == ["A ticket costs $49⁹⁹, a child's $9⁵⁰, and pier 12 has room for 10³ people."]


def test_the_fingerprint_follows_the_text_and_nothing_else(show):
    page = show("<p id=p>High water.</p><details><p>Low water.</p></details>")
    first = page.capture()["fingerprint"]
    assert page.ask("jumpTo", {"text": "Low water."})
    page.tab.run("() => { p.className = 'seen'; location.hash = 'p' }")
    assert page.capture()["fingerprint"] == first
    page.tab.run("document.getElementById('p').textContent = 'Slack water.'")
    assert page.capture()["fingerprint"] != first


def test_nothing_is_read_without_a_click(lone_browser):
    lone_browser.show("<p>Private.</p>")
    with pytest.raises(ScriptError, match="protected-page"):
        lone_browser.call("background/page/client.js", "capture", lone_browser.active_tab())


def test_struck_text_goes_by_the_style_and_is_marked(show):
    page = show("""<style>.old { text-decoration: line-through } .icon { text-decoration: none }</style>
        <p id=p>The fare is <del>50</del> <strike>40</strike> <span class=old><i>30</i></span> 25
        <s class=icon>crowns</s> for a grown passenger with a bicycle.</p>
        <ul><li class=old><p>Dogs travel free.</p></ul>""")
    capture = page.capture()
    assert re.findall("<del>(.*?)</del>", capture["document"]["html"]) == ["50", "40", "30", "Dogs travel free."]
    assert page.prose() == ["The fare is 25 crowns for a grown passenger with a bicycle."]
    assert not page.ask("jumpTo", {"text": "Dogs travel free."})
    page.tab.run("document.querySelector('li').className = ''")
    assert page.capture()["fingerprint"] != capture["fingerprint"]


def test_a_page_that_did_not_load_is_not_called_protected(lone_browser):
    lone_browser.grant_sites()
    lone_browser.open("http://nowhere.test/")
    until(lambda: lone_browser.name == "chromium" or lone_browser.active_tab().get("favIconUrl"), "the error's icon")
    popup = lone_browser.press_button()
    assert popup.attributes(".problem", "data-code") == ["load-failed"]
