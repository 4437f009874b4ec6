"""What a user sees in a view or a page, and the steps that many tests share."""

from tests.browser.harness import until

SENTENCES = ".summary .sentence"


def summarized(browser):
    popup = browser.press_button()
    popup.texts("main[data-phase=done]")
    return popup


def eventually(look, expected):
    until(lambda: look() == expected, lambda: f"{expected!r}, and saw {look()!r}")


def shown(view, selector=SENTENCES):
    """The text of each match right now."""
    return view.run("selector => [...document.querySelectorAll(selector)].map(e => e.textContent)", selector)


def sentences(view, count):
    eventually(lambda: view.count(SENTENCES), count)
    return shown(view)


def says(view, selector, words):
    until(lambda: words in " ".join(shown(view, selector)), lambda: f"{words!r} in {shown(view, selector)}")


def painted(tab, layer="skimlight"):
    return tab.run("layer => [...(CSS.highlights.get(layer) ?? [])].map(String)", layer)


def select_text(tab, selector):
    tab.run("selector => getSelection().selectAllChildren(document.querySelector(selector))", selector)


def copied(view, button="#copy"):
    """What the button puts on the clipboard, which no extension page may read back."""
    view.run("""() => {
      window.copiedText = null;
      navigator.clipboard.writeText = async (text) => {
        await Clipboard.prototype.writeText.call(navigator.clipboard, text);
        window.copiedText = text;
      };
    }""")
    view.click(button)
    return view.wait("window.copiedText")


def stored(browser, key):
    return browser.extension.run("async key => (await chrome.storage.local.get(key))[key]", key)


def kept(browser):
    """All of session storage, as JSON."""
    return browser.extension.run("async () => JSON.stringify(await chrome.storage.session.get())")


def file_under(view, name, button="#file", index=0):
    view.click(button, index)
    view.type("#category", name)
    view.press("Enter")
    says(view, "#status", f"Filed under “{name}”")


def digested(browser, url):
    """The popup on a results page, once it has read the full pages."""
    browser.grant_sites()
    browser.open(url)
    popup = browser.press_button()
    popup.texts(".overview, [data-code=no-overview]")
    popup.click("#read-pages")
    popup.texts(".digest:not(.unsettled), #regroup")
    if popup.count("#regroup"):
        popup.click("#regroup")
    popup.texts(".digest:not(.unsettled)")
    return popup
