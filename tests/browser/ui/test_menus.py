"""The menu entries and the shortcut. The entry for links is tested in ../digest."""

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.browser.ui import pages
from tests.browser.ui.reading import SENTENCES, says, select_text, sentences


@pytest.fixture
def use_menu(browser):
    if browser.name == "chromium":
        # In place of the activeTab that a real click on the entry grants.
        browser.grant_sites()
    return browser.use_menu


def test_the_page_entry(tab, use_menu):
    says(use_menu(tab, "page", "h1"), SENTENCES, "Tides can be forecast")


def test_the_selection_entry_takes_even_a_short_selection(tab, use_menu):
    tab.run("document.querySelector('p').innerHTML = '<b>The tide turns at noon.</b> Then the ferry leaves.'")
    select_text(tab, "b")
    popup = use_menu(tab, "selection", "b")
    assert sentences(popup, 1) == ["The tide turns at noon."]
    assert popup.count(".notice[data-code=selection]")


def test_the_selection_entry_reaches_what_the_capture_leaves_out(browser, use_menu):
    text = pages.BEES[""][0]
    tab = browser.show(f"<textarea cols=40 rows=3>{text}</textarea>{pages.article()}")
    tab.click("textarea")
    tab.run("document.querySelector('textarea').select()")
    assert " ".join(sentences(use_menu(tab, "selection", "textarea"), 3)) == text


def test_the_shortcut_opens_the_popup(browser, tab):
    if browser.name == "chromium":
        key = {"key": "K", "code": "KeyK", "windowsVirtualKeyCode": 75, "nativeVirtualKeyCode": 45, "modifiers": 9}
        tab.send("Input.dispatchKeyEvent", type="rawKeyDown", **key)
    else:
        keys = ActionChains(browser.driver).key_down(Keys.ALT).key_down(Keys.SHIFT).send_keys("k")
        keys.key_up(Keys.SHIFT).key_up(Keys.ALT).perform()
    sentences(browser.view("popup"), 3)
