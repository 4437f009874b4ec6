"""The other tests rely on these, whenever a reply happens to arrive."""

_SHIFTING = """<!doctype html><title>Shifting</title>
<style>button { display: block; height: 40px }</style>
<button id="above">Above</button><button id="wanted">Wanted</button>
<script>
  const pressed = [];
  for (const button of document.querySelectorAll("button")) button.onclick = () => pressed.push(button.id);
  addEventListener("pointerdown", () => { document.body.style.paddingTop = "40px"; }, {once: true});
  window.pressed = pressed;
</script>"""


def test_a_click_reaches_its_element_alone_though_the_layout_shifts_under_it(lone_browser):
    tab = lone_browser.show(_SHIFTING)
    tab.click("#wanted")
    assert tab.run("window.pressed") == ["wanted"]
