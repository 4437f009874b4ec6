/** Paints ranges with the CSS Custom Highlight API, which leaves the page's elements as they are. */
/* exported paint */

/** @typedef {"skimlight" | "skimlight-current"} Layer */

var HIGHLIGHT_RULES = `
  ::highlight(skimlight) { background-color: #fff0a3; color: #1c1a12; }
  ::highlight(skimlight-current) { background-color: #ffd531; color: #1c1a12; }
  @media (forced-colors: active) {
    ::highlight(skimlight), ::highlight(skimlight-current) { background-color: Mark; color: MarkText; }
    ::highlight(skimlight-current) { text-decoration: underline 3px; }
  }`;

/** @type {{views: Set<typeof globalThis>, sheets: WeakMap<Node, CSSStyleSheet>}} */
var painted = globalThis.painted ?? { views: new Set(), sheets: new WeakMap() };

/**
 * Paints these ranges in place of the layer's old ones.
 * @param {Layer} layer
 * @param {Range[]} ranges
 */
function paint(layer, ranges) {
  for (const view of painted.views) {
    try {
      view.CSS.highlights.delete(layer);
    } catch {
      // The frame has gone, or has moved to another origin.
      painted.views.delete(view);
    }
  }
  for (const [view, inView] of Map.groupBy(ranges, (range) => range.startContainer.ownerDocument?.defaultView)) {
    if (!view) continue;
    const highlight = new view.Highlight();
    highlight.priority = layer === "skimlight-current" ? 2 : 1;
    for (const range of inView) highlight.add(range);
    for (const tree of new Set(inView.map((range) => range.startContainer.getRootNode()))) {
      addRules(/** @type {Document | ShadowRoot} */ (tree), view);
    }
    view.CSS.highlights.set(layer, highlight);
    painted.views.add(view);
  }
}

/**
 * A constructed sheet reaches into a shadow root, and no content security policy refuses it.
 * @param {Document | ShadowRoot} tree
 * @param {typeof globalThis} view
 */
function addRules(tree, view) {
  // Firefox lets an extension add to this list only through the page's own view of the object.
  const unwrapped = (/** @type {any} */ object) => object?.wrappedJSObject ?? object;
  const { adoptedStyleSheets } = unwrapped(tree);
  // A page that sets its own sheets anew drops ours.
  if (Array.prototype.includes.call(adoptedStyleSheets, unwrapped(painted.sheets.get(tree)))) return;
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(HIGHLIGHT_RULES);
  painted.sheets.set(tree, sheet);
  Array.prototype.push.call(adoptedStyleSheets, sheet);
}
