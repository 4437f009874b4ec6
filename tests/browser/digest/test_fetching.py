"""What the sites see of a fetch, and what becomes of those that misbehave."""

import gzip
import itertools
import random
from threading import Event

from tests.browser.digest.engine import URLS, finished, search, serve_page, serve_pages, snippet_of
from tests.browser.ui.pages import BEES, article, page
from tests.browser.ui.reading import copied

CONSENT = page("Before you continue", "<p>We use cookies to show personalised content. Accept all to go on.</p>")


def endless():
    return itertools.repeat(b"<p>More of the same.</p>" * 10_000)


def test_a_page_that_cannot_be_read_keeps_its_snippet_and_says_why(browser, sites):
    wall = sites.add("http://consent.test/", CONSENT)
    sign_in = sites.add("http://members.test/login", article())
    bomb = gzip.compress(b" " * 20_000_000)
    expected = {
        sites.add("http://slow.test/", hold=Event()): "slow",
        sites.add("http://forbidden.test/", article(), status=403): "blocked",
        sites.add("http://login.test/", status=401, headers={"WWW-Authenticate": 'Basic realm="Members"'}): "blocked",
        sites.add("http://gone.test/", article(), status=404): "missing",
        sites.add("http://broken.test/", article(), status=500): "unreachable",
        sites.add("http://loop.test/", status=302, headers={"Location": "/"}): "unreachable",
        sites.add("http://endless.test/", endless): "too-large",
        sites.add("http://bomb.test/", bomb, headers={"Content-Encoding": "gzip"}): "too-large",
        sites.add("http://film.test/", endless, type="video/mp4"): "unsupported-type",
        sites.add("http://walled.test/", status=302, headers={"Location": wall}): "consent-wall",
        sites.add("http://members.test/", status=302, headers={"Location": sign_in}): "sign-in",
    }
    browser.grant_sites()
    *failed, read = finished(search(browser, [*expected, serve_page(sites, URLS[0])]))
    assert {row["url"]: row["status"] for row in failed} == expected
    assert [row["text"] for row in failed] == [snippet_of(n) for n in range(len(expected))]
    assert read["status"] == "read"


def test_a_page_that_gives_little_or_nothing_is_not_counted_as_read_in_full(browser, sites):
    teaser = f"<article><p>{BEES[''][0]}</p><p>Subscribe today to continue reading.</p></article>"
    links = [
        sites.add("http://paper.test/", page("Bees", teaser)),
        sites.add("http://app.test/", page("App", "<div id=root></div>")),
        *serve_pages(sites)[:2],
    ]
    browser.grant_sites()
    popup = search(browser, links)
    rows = finished(popup)
    assert [row["status"] for row in rows] == ["paywall", "no-text", "read", "read"]
    assert rows[0]["links"]
    assert "2 of 4" in popup.text("header .meta")
    assert "> Only the opening was read" in copied(popup)


def test_redirects_and_legacy_encodings_are_read(browser, sites):
    text = "Kvicksilver är en flytande metall. Ångorna från metallen skadar både nerver och njurar."
    legacy = article("Kvicksilver", {"": [text]}, language="sv").encode("cp1252")
    serve_pages(sites)
    links = [
        sites.add("http://moved.test/", status=301, headers={"Location": URLS[0]}),
        sites.add("http://stub.test/", f"""<noscript><META http-equiv="refresh" content="0;URL='{URLS[1]}'">"""),
        sites.add("http://old.test/", legacy, type="text/html; charset=windows-1252"),
    ]
    browser.grant_sites()
    moved, refreshed, old = finished(search(browser, links))
    for row, url in [(moved, URLS[0]), (refreshed, URLS[1])]:
        assert row["url"] == url
        assert row["links"][0].startswith(f"{url}#:~:text=")
    assert old["text"] == text


def test_no_cookie_or_referrer_goes_out_and_none_is_set(browser, sites):
    site = "https://shop.test"
    tab = browser.open(sites.add(f"{site}/", "Hello", headers={"Set-Cookie": "known=1; SameSite=None; Secure"}))
    result = serve_page(sites, f"{site}/hg", URLS[1], headers={"Set-Cookie": "tracked=1; SameSite=None; Secure"})
    moved = sites.add(f"{site}/moved", status=302, headers={"Location": result})
    browser.grant_sites()
    assert finished(search(browser, [moved, *serve_pages(sites)[2:]]))[0]["status"] == "read"
    for visit in (*sites.visits_to(moved), *sites.visits_to(result)):
        assert [visit.headers[name] for name in ("Cookie", "Referer", "Origin")] == [None] * 3
    assert tab.run("document.cookie") == "known=1"


def test_a_page_cannot_steer_to_this_computer(browser, sites):
    own = f"http://127.0.0.1:{sites.port}"
    for path in ("/direct", "/refreshed", "/redirected"):
        sites.add(path, article())
    links = [
        f"{own}/direct",
        sites.add("http://stub.test/", f'<meta http-equiv="refresh" content="0; url={own}/refreshed">'),
        sites.add("http://steer.test/", status=302, headers={"Location": f"{own}/redirected"}),
    ]
    browser.grant_sites()
    popup = search(browser, [*links, serve_page(sites, URLS[0])])
    assert [row["status"] for row in finished(popup)] == [*["private-address"] * 3, "read"]
    assert [visit.url for visit in sites.visits if visit.url.startswith("/")] == []
    assert "tide" not in popup.text("main").lower()


def test_the_address_rule(lone_browser):
    """A pure function: nothing is fetched."""
    private = """localhost LOCALHOST. a.localhost printer nas.local router.lan a.home.arpa 0 0.0.0.0 127.1 0x7f.1
        2130706433 017700000001 ①②⑦.0.0.1 %31%32%37.0.0.1 10.1.2.3 100.64.0.1 169.254.1.1 172.16.0.1 172.31.255.255
        192.168.1.1:8080 224.0.0.1 255.255.255.255 [::] [::1] [::ffff:10.0.0.1] [fe80::1] [fd00::1] [64:ff9b::a00:1]
        [2002:a00:1::] [2001::1]"""
    public = "example.org local.example.org 10.0.0.1.example.org 172.32.0.1 100.128.0.1 203.0.113.9 [2001:db8::1]"
    other = ["file:///notes.txt", "ftp://example.org/", "data:,text", "http://me:word@example.org/", "nonsense", ""]
    chance = random.Random(1)
    numbers = [chance.choice([10, 127]) << 24 | chance.getrandbits(24) for _ in range(50)]
    expected = {f"http://{host}/": "private-address" for host in (*private.split(), *numbers)}
    expected |= {f"https://{host}/": None for host in public.split()} | dict.fromkeys(other, "not-web")
    script = "async (module, urls) => urls.map((await import(module)).refusalOf)"
    refusals = lone_browser.extension.run(script, f"{lone_browser.origin}/background/fetch/address.js", [*expected])
    assert dict(zip(expected, refusals, strict=True)) == expected
