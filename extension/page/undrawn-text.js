/** Signs that a page has text which is not in its elements, and so cannot be read. */
/* exported hasLargeCanvas, hasVirtualList */

var FEWEST_ROWS = 3;
/** Of the window for a canvas, and of the page's text for a list. */
var MAIN_SHARE = 1 / 3;

function hasLargeCanvas() {
  const canvases = [...document.querySelectorAll("canvas")].filter((canvas) => canvas.checkVisibility());
  const area = canvases.reduce((sum, canvas) => sum + canvas.clientWidth * canvas.clientHeight, 0);
  return area > MAIN_SHARE * innerWidth * innerHeight;
}

/**
 * Whether the page keeps only the rows near the screen. Its script then holds room for the rest with an inline
 * height or padding, on the list itself or on empty elements in it.
 * @param {number} pageLength Of all the text that was read.
 */
function hasVirtualList(pageLength) {
  /** @type {Map<Element, number>} */
  const reserved = new Map();
  for (const element of document.querySelectorAll('[style*="height"], [style*="padding"]')) {
    const { height, minHeight, paddingTop, paddingBottom } = /** @type {HTMLElement} */ (element).style;
    const sizes = [height, minHeight, paddingTop, paddingBottom].filter((size) => size.endsWith("px"));
    const list = sizes.length && (isEmpty(element) ? element.parentElement : element);
    if (list) reserved.set(list, (reserved.get(list) ?? 0) + Math.max(...sizes.map(parseFloat)));
  }
  return [...reserved].some(
    ([list, room]) =>
      room > innerHeight &&
      Number(list.textContent?.length) > MAIN_SHARE * pageLength &&
      blankHeight(list) > innerHeight,
  );
}

/**
 * The empty room above a list's first row and below its last.
 * @param {Element} list
 */
function blankHeight(list) {
  let rows = [list];
  while (rows.length === 1) rows = [...rows[0].children].filter((row) => !isEmpty(row) && row.getClientRects().length);
  if (rows.length < FEWEST_ROWS) return 0;
  let [top, bottom] = [Infinity, -Infinity];
  for (const row of rows) {
    const box = row.getBoundingClientRect();
    top = Math.min(top, box.top);
    bottom = Math.max(bottom, box.bottom, box.top + row.scrollHeight);
  }
  return list.scrollHeight - (bottom - top);
}

/** @param {Element} element */
function isEmpty(element) {
  const media = "img, svg, video, canvas, iframe";
  return !element.matches(media) && !element.querySelector(media) && !element.textContent?.trim();
}
