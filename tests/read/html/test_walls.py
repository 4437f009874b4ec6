"""Consent notices, checks for robots and paywalls, and the ordinary pages that use their words."""

import pytest

from tests.read.html.pages import STORY, article, codes, paragraphs, prose, read, stated, teasers

COOKIES = "We and our partners use cookies to store information on your device and to show personalised adverts."
NOTICES = [
    COOKIES,
    "Vi använder kakor för att webbplatsen ska fungera så bra som möjligt för dig.",
    "Kami menggunakan cookie untuk meningkatkan pengalaman Anda di situs ini.",
    "我们使用 Cookie 来改善您在本网站的浏览体验。",
    "ما از کوکی‌ها برای بهبود تجربه شما در این سایت استفاده می‌کنیم.",
]
FOOTER = f"<footer><p>{STORY[0]}</p><p>All rights reserved.</p></footer>"
LOOKALIKES = [
    '"We will use the rookie as our starting quarterback," the coach said.',
    "We store the session in a signed cookie, so the server keeps no state.",
    "We use only brown butter in the cookies, and you agree to collect them yourself.",
    "We use cookies as the base of this cheesecake.",
    'The banner said "We use cookies to improve your experience" and had no way to refuse.',
    "Press and hold the power button for ten seconds.",
    "Checking your browser history is the quickest way to find the page again.",
    "The form may ask you to prove you are human.",
    "Are you a robot?",
    "The sauna is only for members and costs nothing extra.",
    "Council members will continue reading the bill on Friday.",
    "Members can read the full report at the library.",
    "Join the club to keep reading through the winter.",
    "She was already a subscriber when the paper closed.",
    "Vi använder alltid riktigt smör i våra pepparkakor.",
    "Vi använder kakor som botten i tårtan.",
    "Hon flyttade till Lund för att läsa vidare på universitetet.",
    "Kami menggunakan mentega asli untuk cookies ini.",
    "Warga harus berlangganan untuk mendapat air bersih.",
    "在这个例子里，我们使用 Cookie 保存会话编号。",
    "评委一致同意，这家店的 cookie 最好吃。",
    "人机验证是一种区分用户和程序的方法。",
    "付费阅读的市场去年增长了两成。",
    "در این کوکی از کره و گردو استفاده می‌کنیم.",
    "او برای مطالعه ادامه پرونده به دادگاه رفت.",
]
PLAIN = ["The ferry is late again this week.", "It now leaves the island at six."]


@pytest.mark.parametrize("frame", ["<p>{}</p>", '<div class="part"><p>{}</p></div>'])
@pytest.mark.parametrize("others", [PLAIN, STORY], ids=["short", "long"])
@pytest.mark.parametrize("text", LOOKALIKES)
def test_a_walls_words_in_ordinary_text_are_read(text, others, frame):
    texts = [*others, text]
    found = read(f"<article><h1>Harbour to be dredged</h1>{''.join(map(frame.format, texts))}</article>")
    assert (prose(found), found.notices) == (texts, ())


@pytest.mark.parametrize("banner", ["", f"<div><p>{NOTICES[1][:55]}.</p><button>Godkänn</button></div>"])
@pytest.mark.parametrize("frame", ["<article><h1>{}</h1>{}</article>", "<h1>{}</h1><div>{}</div>"])
@pytest.mark.parametrize(
    "lines",
    [
        ("Sessions", "We use cookies to keep you signed in to the website.", "The cookie expires after 31 days."),
        ("Our shop", "You can order our cakes on this website.", "Visit our website for opening hours."),
        ("Privacy", "We never sell your personal data."),
        ("Help", "Complete the captcha to send the form.", "It needs JavaScript in your browser."),
        ("Are you a robot?", "The film follows a robot who wants to be human.", "It opens on Friday."),
        ("Butik", "Du kan beställa våra kakor på vår webbplats."),
        ("Kurs", "Kursen börjar i maj.", "Logga in på portalen för att läsa hela schemat."),
        ("Toko", "Kami menggunakan cookies terbaik untuk pengalaman rasa Anda.", "Harganya murah."),
        ("Buku", "Perpustakaan buka setiap hari.", "Masuk ke perpustakaan untuk membaca buku gratis."),
        ("教程", "我们使用 Cookie 让网站记住登录状态。", "它在一个月后过期。"),
        ("人机验证", "人机验证是一种区分用户和程序的安全方法。", "常见的验证方式有滑块和图片。"),
        ("شیرینی", "ما در این کوکی از کره استفاده می‌کنیم تا تجربه بهتری داشته باشید.", "قیمت آن کم است."),
    ],
    ids=lambda lines: lines[0],
)
def test_a_short_page_on_a_walls_subject_is_read(lines, frame, banner):
    title, *texts = lines
    found = read(banner + frame.format(title, paragraphs(texts)), title=title)
    assert (prose(found), found.notices) == (texts, ())


@pytest.mark.parametrize(
    "body",
    [
        *(f"<div><p>{notice}</p></div>" for notice in NOTICES),
        f"<h1>Before you continue</h1><p>{COOKIES}</p><button>Accept all</button>",
        f"<main><h1>Before you continue</h1><p>{COOKIES}</p><input type=submit value='I agree'></main>{FOOTER}",
        f"<div><p>{COOKIES}</p><ul><li>Keep it running.</ul><button>OK</button></div><p>You can withdraw consent.</p>",
        f'<div role="dialog" class="consent"><p>{COOKIES}</p></div>',
    ],
)
def test_a_consent_notice_alone_gives_no_text(body):
    found = read(body)
    assert (found.blocks, codes(found)) == ((), ["consent-wall"])


@pytest.mark.parametrize(
    "body",
    [
        "<h1>Pardon Our Interruption</h1><p>As you were browsing something about your browser made us think you were a "
        "bot. There are a few reasons this might happen:</p><ul><li>You've disabled cookies in your web browser.</ul>",
        "<h1>Access Denied</h1>You don't have permission to access this page on this server.<p>Reference #18.2f",
        "<h1>Just a moment</h1><p>Verify you are human by completing the action below.</p>",
        "<h1>example.test</h1><p>example.test needs to review the security of your connection first.</p>",
        "<h1>One more step</h1><p>Press &amp; Hold to confirm you are a human.</p><p>Reference ID 7f3a.</p>",
        "<h1>Are you a robot?</h1><p>Your network has sent many requests.</p>",
        "<p>Bekräfta att du är en människa.</p>",
        "<p>Verifikasi bahwa Anda adalah manusia.</p>",
        "<p>请完成安全验证。</p>",
        "<p>لطفاً تأیید کنید که ربات نیستید.</p>",
    ],
)
def test_a_check_for_robots_gives_no_text(body):
    found = read(body)
    assert (found.blocks, codes(found)) == ((), ["bot-wall"])


@pytest.mark.parametrize(
    ("title", "body", "code"),
    [
        ("Post", "<h1>404</h1><p>Sorry, we couldn't find that page. Try the search.</p>", "page-not-found"),
        ("404 Not Found", "<h1>Not Found</h1><p>The requested URL was not found on this server.</p>", "page-not-found"),
        ("Post", f"<h1>Oops! That page can’t be found.</h1>{FOOTER}", "page-not-found"),
        (
            "Page not found | Post",
            f"<h1>Page not found</h1><p>The page you are looking for does not exist.</p>{teasers(4)}",
            "page-not-found",
        ),
        ("Post", "<h1>Sidan kunde inte hittas</h1><p>Du kan söka efter den här.</p>", "page-not-found"),
        ("Post", "<p>抱歉，您访问的页面不存在。</p>", "page-not-found"),
        ("App", "<noscript>You need to enable JavaScript to run this app.</noscript><div>Menu</div>", "needs-browser"),
        (
            "App",
            "<h1>JavaScript is not available.</h1><p>We’ve detected that JavaScript is disabled in this browser. "
            "Please enable JavaScript or switch to a supported browser to continue.</p>",
            "needs-browser",
        ),
        ("App", "<p>Please turn on JavaScript and reload the page.</p>", "needs-browser"),
    ],
)
def test_an_error_page_or_an_empty_shell_gives_no_text(title, body, code):
    found = read(body, title=title)
    assert (found.blocks, codes(found)) == ((), [code])


@pytest.mark.parametrize(
    "lines",
    [
        ("404 Not Found", "The status code says that a server has no page at an address.", "Broken links cause it."),
        ("Page not found", "The requested URL was not found on this server.", *STORY, *map(str.upper, STORY)),
        ("Browser settings", "Enable JavaScript in the settings.", *STORY),
        ("Blocked", "Something about your browser made us think you were a bot, the ferry's site told me.", *STORY),
    ],
    ids=lambda lines: lines[0],
)
def test_an_article_about_error_pages_is_read(lines):
    title, *texts = lines
    found = read(f"<article><h1>{title}</h1>{paragraphs(texts)}</article>", title=title)
    assert (prose(found), found.notices) == (texts, ())


@pytest.mark.parametrize("notice", NOTICES)
def test_a_short_text_behind_a_consent_notice_is_read(notice):
    found = read(f"<div><p>{notice}</p></div><main>{paragraphs(PLAIN)}</main>")
    assert (prose(found), found.notices) == (PLAIN, ())


@pytest.mark.parametrize("notice", NOTICES)
def test_a_notice_in_a_box_of_its_own_is_left_out_of_an_article(notice):
    assert prose(read(article(f'<div class="x4"><p>{notice}</p></div>'))) == STORY


def test_an_article_about_cookies_is_read():
    assert prose(read(paragraphs([COOKIES, *STORY]), title="What websites do with cookies")) == [COOKIES, *STORY]


@pytest.mark.parametrize(("button", "is_read"), [("Print", True), ("Accept all", False)])
def test_a_policy_is_read_unless_it_waits_for_an_answer(button, is_read):
    found = read(f"<h1>Cookies</h1><div><p>{COOKIES}</p></div><button>{button}</button>", title="Cookies")
    assert (prose(found), codes(found)) == (([COOKIES], []) if is_read else ([], ["consent-wall"]))


@pytest.mark.parametrize(
    ("ending", "head"),
    [
        ("<p>Subscribe today to continue reading.</p>", ""),
        ("<p>To read the full article, please log in.</p>", ""),
        ("<p>This story is only for paying members.</p>", ""),
        ("<p>Logga in för att läsa vidare.</p>", ""),
        ("<p>Berlangganan untuk membaca artikel ini.</p>", ""),
        ("<p>订阅后继续阅读全文。</p>", ""),
        ("<p>برای خواندن ادامه مطلب اشتراک بخرید.</p>", ""),
        ('<div class="paywall"><a href="/join">Se våra erbjudanden</a></div>', ""),
        ("", stated(type="NewsArticle", isAccessibleForFree="False")),
    ],
)
def test_a_paywalls_teaser_is_named(ending, head):
    found = read(f"<article>{paragraphs(STORY[:2])}{ending}</article>", head)
    assert (prose(found), codes(found)) == (STORY[:2], ["paywall"])


def test_a_whole_text_on_a_site_with_a_paywall_has_no_notice():
    whole = [f"{n}. {text}" for n in range(5) for text in STORY]
    found = read(f'<div class="paywall">{paragraphs(whole)}</div>', stated(type="Article", isAccessibleForFree=False))
    assert (prose(found), found.notices) == (whole, ())


def test_a_box_named_paywall_around_the_text_is_no_paywall():
    found = read(f'<div class="paywall">{article()}<div class="tags"><a href="/sea">Sea</a></div></div>')
    assert (prose(found), found.notices) == (STORY, ())
