"""Scripts that tell what is highlighted in a tab."""

PAINTED = """(layer) => [window, ...Array.from(window)].flatMap((view) => [...(view.CSS.highlights.get(layer) ?? [])])
  .map(String).join("")"""
IN_VIEW = """() => {
  const [range] = CSS.highlights.get("skimlight-current");
  const box = range.getClientRects()[0];
  const hit = box && range.startContainer.getRootNode().elementFromPoint(box.x + 2, box.y + box.height / 2);
  return range.startContainer.parentElement === hit;
}"""
TALL = '<div style="height: 4000px"></div>'


def wait_for_current(tab, text):
    """Waits until this is the text that was jumped to."""
    tab.wait(f"text => ({PAINTED})('skimlight-current') === text", text)
