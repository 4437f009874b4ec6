"""The views of pages that are no plain article."""

from tests.browser.ui import pages
from tests.browser.ui.reading import SENTENCES, copied, summarized


def test_a_recipe_has_a_card_with_all_its_ingredients_and_steps(browser):
    browser.show(pages.recipe())
    popup = summarized(browser)
    assert popup.texts(".card dt") == ["Makes", "Total time"]
    assert popup.texts(".card summary") == ["Ingredients (3)", "Steps (3)"]
    assert not popup.count(".card [open]")
    assert popup.count(".sentences ~ .card")
    assert (popup.count(".card ul li"), popup.count(".card ol li")) == (3, 3)
    markdown = copied(popup)
    assert "- 200 g oat flour\n" in markdown
    assert "2. Roll it out thinly.\n" in markdown


def test_a_thread_names_its_authors(browser):
    browser.show(pages.thread(), "http://cycling.test/forums/threads/7")
    popup = summarized(browser)
    popup.click("#length-long")
    authors = popup.texts(".author")
    assert len(authors) > 1
    assert set(authors) <= set(pages.POSTS)


def test_a_listing_says_so_and_links_its_items(browser):
    browser.show(pages.listing())
    popup = summarized(browser)
    assert "list of other pages" in popup.text(".notice[data-code=listing]")
    assert popup.attributes(".items a", "href")[0] == "http://article.test/story/0"
    assert not popup.count(f"{SENTENCES}, .positions")


def test_a_frame_out_of_reach_is_named(browser, sites):
    frame = sites.add("http://other.test/", pages.bees())
    intro = f"<article><p>{pages.TIDES[''][0]}</p></article>"
    browser.show(intro + f'<iframe src="{frame}" width="1000" height="700"></iframe>')
    assert "could not be read" in summarized(browser).text(".notice[data-code=unread-frame]")
