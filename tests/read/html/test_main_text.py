import logging

import pytest

from skimlight.read.html import read_html, read_whole
from tests.read.html.pages import ADDRESS, STORY, article, page, paragraphs, prose, read, stated, teasers

OTHER = "This sentence is no part of the story, though it is long enough to pass for one of its paragraphs."


@pytest.mark.parametrize(
    "around",
    [
        f"<nav><p>{OTHER}</p></nav>",
        f"<footer><p>{OTHER}</p></footer>",
        f'<div id="comments">{paragraphs(f"{n}. {OTHER}" for n in range(30))}</div>',
        f'<div class="cookie-consent">{paragraphs(f"{n}. {OTHER}" for n in range(30))}</div>',
        "<div><p>We use cookies to measure our audience, and you can refuse them in the settings below.</p></div>",
        teasers(12),
    ],
    ids=["menu", "footer", "comments", "consent", "unnamed consent", "teasers"],
)
def test_what_surrounds_an_article_is_left_out(around):
    found = read(around + article() + around)
    assert (found.kind, prose(found), found.notices) == ("article", STORY, ())


@pytest.mark.parametrize("name", ["newsletter-box", "authorBio", "related_links", "share", "pullquote", "reflist"])
def test_boxes_inside_an_article_are_left_out_by_name(name):
    assert prose(read(article(f'<div class="{name}"><p>{OTHER}</p></div>'))) == STORY


@pytest.mark.parametrize(
    "body",
    [
        f"<aside>{paragraphs()}</aside>",
        f"<footer>{paragraphs()}</footer>",
        f"<form>{paragraphs()}</form>",
        f"<dialog open>{paragraphs()}</dialog>",
        f"<noscript>{paragraphs()}</noscript>",
        f"<story-body>{paragraphs()}</story-body>",
        f'<div aria-hidden="true">{paragraphs()}</div>',
        f'<div class="sidebar share">{paragraphs()}</div>',
        f'<div style="visibility: hidden">{paragraphs()}</div>',
        f'<div hidden id="S:1">{paragraphs()}</div>',
        f'<table><tr><td><a href="/">Home</a></td><td><font>{"<br><br>".join(STORY)}</font></td></tr></table>',
        "<br>".join(STORY),
        "".join(f"<div>{text}</div>" for text in STORY),
        "<pre>" + "\n\n".join(STORY) + "</pre>",
    ],
    ids=lambda body: body[:24],
)
def test_prose_is_found_in_unusual_containers(body):
    assert prose(read(body)) == STORY


def test_a_text_cut_up_by_adverts_is_read_to_its_end():
    more = [f"Later: {text}" for text in STORY]
    parts = [f'<div><div class="article-body">{paragraphs(texts)}</div></div>' for texts in (STORY, more)]
    body = '<div class="ad">Advertisement</div>'.join(parts)
    assert prose(read(f"<article>{body}</article>", stated(type="NewsArticle"))) == STORY + more


@pytest.mark.parametrize(
    "hidden",
    [
        "<p hidden>{}</p>",
        '<p style="DISPLAY: none">{}</p>',
        '<p style="position:absolute;left:-9999px">{}</p>',
        '<p style="visibility:hidden">{}</p>',
        '<p style="opacity: 0">{}</p>',
        '<p style="font-size:0">{}</p>',
        '<p class="sr-only">{}</p>',
        '<div class="d-none"><p>{}</p></div>',
        '<div class="faq line-through"><p>{}</p></div>',
        '<style>.old {{ text-decoration: line-through }}</style><div class="faq old"><p>{}</p></div>',
        '<div class="faq" style="text-decoration: line-through"><p>{}</p></div>',
        '<style>b, .x1 {{ color: red; display: none }}</style><p class="x1">{}</p>',
        "<template><p>{}</p></template>",
        "<noscript><p>{}</p></noscript>",
        "<style>/* {} */</style>",
        "<textarea>{}</textarea>",
        "<!-- {} -->",
    ],
)
def test_hidden_text_is_left_out(hidden):
    assert prose(read(article(hidden.format(OTHER)))) == STORY


@pytest.mark.parametrize(
    "shown",
    [
        "<details><summary>More</summary><p>{}</p></details>",
        '<div hidden="until-found"><p>{}</p></div>',
        '<div role="tabpanel" hidden aria-hidden="true"><p>{}</p></div>',
        '<div class="accordion-body" style="display: none"><p>{}</p></div>',
        '<p class="hidden md:block">{}</p>',
        '<p style="opacity: 0.8; font-size: 0.9em">{}</p>',
        '<div style="font-size:0"><p style="font-size:16px">{}</p></div>',
        '<style>@media print {{ .x1 {{ display: none }} }}</style><p class="x1">{}</p>',
    ],
)
def test_collapsed_and_shown_text_is_kept(shown):
    assert prose(read(article(shown.format(OTHER)))) == [*STORY, OTHER]


def test_a_page_that_a_class_hides_until_its_script_has_run_is_read():
    assert prose(read(f'<div class="root hide">{article()}</div><script src="/app.js"></script>')) == STORY


@pytest.mark.parametrize("line", ["<div>{}</div>", '<span class="line">{}</span>', '<span class="line">{}</span>\n'])
def test_code_with_an_element_for_each_line_keeps_its_lines(line):
    code = f"<p>Run these:</p><pre><code>{line.format('tide fetch')}{line.format('tide show')}</code></pre>"
    assert [block.text for block in read(article(code)).blocks if block.role == "code"] == ["tide fetch\ntide show"]


def test_class_names_do_not_hide_text_in_a_rendered_page():
    html = page(article(f'<p class="hidden">{OTHER}</p>')).replace("<html>", "<html data-rendered>")
    assert prose(read_html(html, ADDRESS)) == [*STORY, OTHER]


@pytest.mark.parametrize(
    "mark",
    [
        '<span role="tooltip">Ask</span>',
        '<i class="material-icons">open_in_new</i>',
        "<sup>[1]</sup>",
        "<sup>12</sup>",
        '<a href="#fn5">5</a>',
        "<sup>[1]</sup><sup>:&hairsp;11, 22–24</sup>",
        '<sup><a href="#n">2</a></sup>',
        '<a href="#n"><sup>3</sup></a>',
        '<a href="#n">[4]</a>',
    ],
)
def test_footnote_marks_are_dropped(mark):
    found = read(article(f"<p>The basin was dug by hand.{mark} It took four years.</p>"))
    assert (prose(found)[-1], found.blocks[-1].gaps[0]) == (
        "The basin was dug by hand. It took four years.",
        "was dug by hand.",
    )


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("It covers 9 m<sup>2</sup> since the 4<sup>th</sup>.", "It covers 9 m² since the 4th."),
        ("It holds 10<sup>6</sup> litres, or 2<sup><i>n</i>&minus;1</sup>.", "It holds 10⁶ litres, or 2ⁿ⁻¹."),
        ("It costs $49<sup>99</sup> or $9.<sup>50</sup>.", "It costs $49⁹⁹ or $9.⁵⁰."),
        ('It is 10<span style="vertical-align: super">-3</span> of 3 in.<sup>3</sup>', "It is 10⁻³ of 3 in.³"),
        ("Add 1<sup>1</sup>&frasl;<sub>2</sub> cups of H<sub>2</sub>O.", "Add 1¹⁄₂ cups of H2O."),
        ("Add 1<span>3</span>&frasl;<span>4</span> cups, or 11<sub>2</sub>.", "Add 1³⁄₄ cups, or 11₂."),
        ("据测定，<sup>14</sup>C很少。", "据测定，¹⁴C很少。"),
        ('See note <a href="#note-2">2</a> and rule <a href="#a">(a)</a>.', "See note 2 and rule (a)."),
        ('See step <a href="#step-2">2</a> for that.', "See step 2 for that."),
        ("<b>Un</b>der<i>water</i> <em>work</em>, &amp;\n  more&nbsp;work.", "Underwater work, & more work."),
        (
            'Let <span hidden><math><mi>x</mi></math></span><img alt="x"> be the depth.',
            "Let x be the depth.",
        ),
        ("The line goes<br>on here.", "The line goes on here."),
        ("<ruby>港<rp>(</rp><rt>みなと</rt><rp>)</rp></ruby>は浅い。", "港は浅い。"),
    ],
)
def test_a_block_is_the_text_as_it_reads(markup, text):
    found = read(article(f"<p>{markup}</p>"))
    assert prose(found)[-1] == text


def test_headings_are_kept_without_a_known_container():
    body = "".join(f'<div><h2>Part {n}</h2><div class="k{n}"><p>{text}</p></div></div>' for n, text in enumerate(STORY))
    assert "Part 3" in [block.text for block in read(body, stated(type="Article")).blocks]


def test_a_page_of_many_sections_is_read_beyond_its_longest():
    texts = [f"Service {n}: {STORY[n % 5]}" for n in range(24)]
    sections = "".join(f'<div class="s{n}"><h2>Offer {n}</h2><p>{text}</p></div>' for n, text in enumerate(texts))
    long = [f"{n}. {text}" for n, text in enumerate(STORY * 3)]
    found = read(f'<main>{sections}<div class="entry-content">{paragraphs(long)}</div></main>')
    assert prose(found) == texts + long


def test_a_name_on_every_paragraph_does_not_make_them_bylines():
    body = "".join(f'<div class="by-author"><p>{text}</p></div>' for text in STORY)
    assert prose(read(f"<article>{body}</article>")) == STORY


def test_the_headline_said_again_is_no_prose():
    assert prose(read(article(before="<p>Harbour to be dredged</p>"))) == STORY


def test_a_paragraph_comes_once():
    assert prose(read(article(paragraphs(STORY[:2])))) == STORY


@pytest.mark.parametrize(
    ("markup", "role", "level"),
    [
        ("<h3>Marked text</h3>", "heading", 3),
        ("<ul><li><p>Marked text</p></li></ul>", "item", 0),
        ("<blockquote><p>Marked text</p></blockquote>", "quote", 0),
        ("<pre><code>Marked text</code></pre>", "code", 0),
        ('<p><span class="byline">Marked text</span></p>', "byline", 0),
        ("<p>By Marked text on May 4, 2021 at 11:04 a.m.</p>", "byline", 0),
        ('<p class="standfirst">Marked text</p>', "standfirst", 0),
        ("<table><tr><th>Marked text<th>Depth<tr><td>Basin<td>2 m</table>", "table", 0),
    ],
)
def test_blocks_have_their_roles(markup, role, level):
    blocks = read(article(before=markup)).blocks
    assert [(block.role, block.level) for block in blocks if "Marked text" in block.text] == [(role, level)]


def test_a_figures_caption_has_its_role():
    figure = f"<figure><img><figcaption>{OTHER}</figcaption></figure>"
    assert [block.role for block in read_whole(article(figure)).blocks if block.text == OTHER] == ["caption"]


def test_a_paragraph_after_the_last_code_is_read():
    assert prose(read(article(f"<pre>tide --list</pre><p>{OTHER}</p>"))) == [*STORY, OTHER]


@pytest.mark.parametrize("head", ["", "<tr><th>Item<th>Decision"])
def test_prose_in_a_table_is_read(head):
    rows = "".join(f"<tr><td>§ {n}<td>{text}" for n, text in enumerate(STORY))
    found = read(f"<article><h1>Minutes</h1><table>{head}{rows}<tr><td>Present<td>12</table></article>")
    assert (prose(found), found.blocks[-1].text) == (STORY, "Present | 12")


def test_the_description_under_the_headline_is_the_standfirst():
    body = f'<h1>Harbour to be dredged</h1><h2>{OTHER}</h2><div class="article-body">{paragraphs()}</div>'
    found = read(body, f'<meta name="description" content="{OTHER}">')
    assert [block.text for block in found.blocks if block.role == "standfirst"] == [OTHER]


def test_link_share_is_the_part_of_the_text_in_links():
    assert read(article('<p>Not a link, <a href="/x">link</a></p>')).blocks[-1].link_share == 0.25


def test_documentation_keeps_its_sections_and_code():
    sections = "".join(
        f'<section id="sharing-{n}"><h2>Step {n}<a href="#s{n}">¶</a></h2><p>{text}</p>'
        f"<pre>if tide:\n    os.path.join({n})</pre></section>"
        for n, text in enumerate(STORY)
    )
    found = read(f"<main>{sections}</main>")
    assert (found.kind, prose(found)) == ("documentation", STORY)
    assert [block.text for block in found.blocks[:3]] == ["Step 0", STORY[0], "if tide:\n    os.path.join(0)"]


def test_nothing_of_a_page_is_logged_or_remembered(caplog):
    caplog.set_level(logging.DEBUG)
    assert len({read(article("<div>Loose words</div>")) for _ in range(5)}) == 1
    assert not caplog.records


@pytest.mark.parametrize("name", ["comentarios", "liste-commentaires", "Kommentare"])
def test_comments_named_in_other_languages_are_left_out(name):
    assert prose(read(article(f'<div id="{name}">{paragraphs(f"{n}. {OTHER}" for n in range(30))}</div>'))) == STORY


@pytest.mark.parametrize("frame", ['<div class="story-img">{}</div>', "<figure>{}</figure>"])
def test_the_line_under_a_picture_is_its_caption(frame):
    assert prose(read(article(before=frame.format(f'<img src="quay.jpg"><p>{OTHER}</p>')))) == STORY


def test_blurbs_far_below_the_text_are_left_out():
    links = "".join(f'<div><a href="/{n}">Section {n}</a></div>' for n in range(30))
    body = f'<div><div class="a">{paragraphs()}</div><div class="b">{links}<p>{OTHER}</p></div></div>'
    assert prose(read(body, stated(type="Article"))) == STORY


@pytest.mark.parametrize("name", ["global-alert", "form-error"])
def test_the_sites_messages_above_the_headline_are_left_out(name):
    body = f'<main><div class="{name}"><p>{OTHER}</p></div><h1>Harbour to be dredged</h1>{paragraphs()}</main>'
    assert prose(read(body)) == STORY


def test_a_warning_in_the_text_is_read():
    assert prose(read(article(f'<div class="alert error"><p>{OTHER}</p></div>'))) == [*STORY, OTHER]


def test_a_wrapper_named_for_its_share_buttons_is_read():
    parts = "".join(f'<div class="part{n}"><div><p>{text}</p></div></div>' for n, text in enumerate(STORY))
    body = f'<div class="post share-simple"><h1>Harbour to be dredged</h1>{parts}</div><p>{OTHER} {OTHER}</p>'
    assert prose(read(body, stated(type="Article")))[:5] == STORY
