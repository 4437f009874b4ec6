/** The styles by which a page hides an element or its text. */
/* exported isConcealed, isLegible */

var FAR_OFF_SCREEN_PX = 500;

/**
 * Whether the element's style keeps all that is in it from view.
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 * @param {string} display
 */
function isConcealed(element, style, display) {
  if (display === "none" || display === "") return true;
  if (display === "contents") return false;
  // An inline box neither floats nor clips.
  if (display === "inline") return style.opacity === "0" && !fadesIn(style);
  if (style.contentVisibility === "hidden") return true;
  const { position } = style;
  const floating = position === "absolute" || position === "fixed";
  if (style.opacity === "0" && (floating || !fadesIn(style))) return true;
  if (floating && isOutOfSight(style)) return true;
  return style.overflowY !== "visible" && isSqueezedShut(element);
}

/**
 * Text that is transparent until it is scrolled to belongs to the page.
 * @param {CSSStyleDeclaration} style
 */
function fadesIn(style) {
  return style.transitionDuration !== "0s" || style.animationName !== "none" || style.transform !== "none";
}

/** @param {CSSStyleDeclaration} style Of a positioned element. */
function isOutOfSight(style) {
  if (/^rect\(([01]px,? ?){4}\)$/.test(style.clip) || /^inset\((50|100)%\)$/.test(style.clipPath)) return true;
  const start = style.direction === "rtl" ? Math.min(parseFloat(style.left), parseFloat(style.right)) : style.left;
  /** @type {(offset: string | number, size: string) => boolean} */
  const beyond = (offset, size) => parseFloat(`${offset}`) + parseFloat(size) < -FAR_OFF_SCREEN_PX;
  return beyond(start, style.width) || beyond(style.top, style.height);
}

/** @param {Element} element One that clips what overflows it. */
function isSqueezedShut(element) {
  return (
    (element.clientHeight <= 1 && element.scrollHeight > 1) || (element.clientWidth <= 1 && element.scrollWidth > 1)
  );
}

/**
 * These properties are inherited, and a child may undo them, so they are judged for each run of text.
 * @param {CSSStyleDeclaration} style
 */
function isLegible(style) {
  return parseFloat(style.fontSize) >= 2 && !(parseFloat(style.textIndent) < -FAR_OFF_SCREEN_PX);
}
