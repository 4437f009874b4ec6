import pytest

from tests.browser.page.painted import TALL
from tests.browser.ui.pages import TIDES_TEXT

LIST = """
import * as core from "@tanstack/virtual-core";
const [scroller, list] = document.querySelectorAll("main, main > div");
const draw = (virtualizer) => {
  const items = virtualizer.getVirtualItems(), total = virtualizer.getTotalSize();
  const rows = items.map(({index}) => Object.assign(document.createElement("p"), {
    textContent: `On day ${index + 1} the ferry left the northern pier at seven and came back before the fog.`,
    style: "height: 80px; margin: 0",
  }));
  const spacer = (height) => Object.assign(document.createElement("div"), {style: `height: ${height}px`});
  list.replaceChildren(...rows);
  LAYOUT;
};
const virtualizer = new core.Virtualizer({
  ...core, count: COUNT, getScrollElement: () => scroller, estimateSize: () => 80,
  scrollToFn: core.elementScroll, onChange: draw,
});
virtualizer._didMount();
virtualizer._willUpdate();
draw(virtualizer)"""
PLACED = """list.style = `position: relative; height: ${total}px`;
  rows.forEach((row, at) => Object.assign(row.style, {position: "absolute", translate: `0 ${items[at].start}px`}))"""
SPACED = "list.prepend(spacer(items[0]?.start)); list.append(spacer(total - items.at(-1)?.end))"
PADDED = "list.style.padding = `${items[0]?.start}px 0 ${total - items.at(-1)?.end}px`"
NOTICES = "[...document.querySelectorAll('.notice')].map((notice) => notice.dataset.code)"


def says_partly_read(browser):
    popup = browser.press_button()
    popup.texts("a.sentence")
    return "partly-drawn" in popup.run(NOTICES)


@pytest.mark.parametrize(
    ("layout", "count", "partly"),
    [(PLACED, 300, True), (SPACED, 300, True), (PADDED, 300, True), (PLACED, 6, False)],
    ids=["placed", "spaced", "padded", "all-drawn"],
)
def test_says_so_where_only_the_rows_near_the_screen_were_read(browser, show_app, layout, count, partly):
    script = LIST.replace("LAYOUT", layout).replace("COUNT", str(count))
    tab = show_app('<main style="height: 600px; overflow: auto"><div></div></main>', script)
    tab.texts("main p")
    assert says_partly_read(browser) == partly


def test_empty_room_in_or_beside_an_article_is_no_such_list(browser):
    paragraphs = "".join(f'<p>{text}</p><div style="height: 600px"></div>' for text in TIDES_TEXT.split("\n\n"))
    browser.show(f"""<!doctype html><article>{paragraphs}<p>The end.</p></article>{TALL}
        <aside style="height: 5000px"><p>Home</p><p>News</p><p>Sport</p></aside>""")
    assert not says_partly_read(browser)
