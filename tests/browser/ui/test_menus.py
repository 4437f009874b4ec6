"""The menu entries and the shortcut. Firefox gets real clicks and keys. No driver reaches Chromium's own menus."""

from selenium.webdriver import ActionChains, Keys

from tests.browser.harness import until
from tests.browser.ui import pages
from tests.browser.ui.reading import SENTENCES, says, select_text, sentences, summarized

_FIREFOX_MENU = "document.getElementById('contentAreaContextMenu')"
_OPEN_MENU = """selector => {
  const {x, y, height} = document.querySelector(selector).getClientRects()[0];
  return [mozInnerScreenX + x + 5, mozInnerScreenY + y + Math.min(height / 2, 8)];
}"""


def _choose_entry(browser, tab, entry, selector, **click):
    """`click` is what Chromium would tell the extension."""
    if browser.name == "chromium":
        # A real click on the entry would grant activeTab, as this does.
        summarized(browser)
        browser.close_popup()
        script = "async (click, id) => chrome.contextMenus.onClicked.dispatch(click, await chrome.tabs.get(id))"
        browser.background().run(script, {"menuItemId": entry, **click}, tab.id)
    else:
        x, y = tab.run(_OPEN_MENU, selector)
        left, top = browser.chrome("return [mozInnerScreenX, mozInnerScreenY]")
        actions = ActionChains(browser.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(round(x - left), round(y - top))
        actions.context_click().perform()
        until(lambda: browser.chrome(f"return {_FIREFOX_MENU}.state === 'open'"), "the menu")
        browser.chrome(f"{_FIREFOX_MENU}.activateItem(document.querySelector('[id$=menuitem-_{entry}]'))")
    return browser.view("popup")


def test_the_page_entry(browser, tab):
    says(_choose_entry(browser, tab, "page", "h1"), SENTENCES, "Tides can be forecast")


def test_the_selection_entry_takes_even_a_short_selection(browser, tab):
    tab.run("document.querySelector('p').innerHTML = '<b>The tide turns at noon.</b> Then the ferry leaves.'")
    select_text(tab, "b")
    popup = _choose_entry(browser, tab, "selection", "b", selectionText="The tide turns at noon.")
    assert sentences(popup, 1) == ["The tide turns at noon."]
    assert popup.count(".notice[data-code=selection]")


def test_the_selection_entry_reaches_what_no_script_may_read(browser):
    text = pages.BEES[""][0]
    tab = browser.show(pages.page("Draft", f"<textarea cols=80 rows=5>{text}</textarea>") + pages.article())
    tab.click("textarea")
    tab.run("document.querySelector('textarea').select()")
    assert " ".join(sentences(_choose_entry(browser, tab, "selection", "textarea", selectionText=text), 3)) == text


def test_the_link_entry_asks_for_access_and_summarizes_the_link_unopened(browser, sites):
    link = sites.add("http://bees.test/", pages.bees())
    tab = browser.show(f'<a href="{link}">Read about bees</a>' + pages.article())
    popup = _choose_entry(browser, tab, "link", "a", linkUrl=link)
    popup.texts(".problem[data-code=needs-permission]")
    assert not sites.visits_to(link)
    popup.click("#allow")
    until(lambda: browser.view("popup").count(SENTENCES))
    popup = browser.view("popup")
    assert popup.text("h1 a") == "Why bees dance"
    assert all(address.startswith(f"{link}#:~:text=") for address in popup.attributes(SENTENCES, "href"))
    popup.click("#length-headline")
    sentences(popup, 1)
    assert len(sites.visits_to(link)) == 1
    assert browser.active_tab()["id"] == tab.id


def test_the_shortcut_opens_the_popup(browser, tab):
    if browser.name == "chromium":
        key = {"key": "K", "code": "KeyK", "windowsVirtualKeyCode": 75, "nativeVirtualKeyCode": 45, "modifiers": 9}
        tab.send("Input.dispatchKeyEvent", type="rawKeyDown", **key)
    else:
        keys = ActionChains(browser.driver).key_down(Keys.ALT).key_down(Keys.SHIFT).send_keys("k")
        keys.key_up(Keys.SHIFT).key_up(Keys.ALT).perform()
    sentences(browser.view("popup"), 3)
