/** Text that only its colour hides. */
/* global renderedParent */
/* exported invisibleTextTest */

var TRANSPARENT = /^rgba\(.*, 0\)$/;
var WHITE = "rgb(255, 255, 255)";
/** Half of the way from black to white. */
var CLEAR_CONTRAST = 128;

/**
 * Makes a test for text that is transparent, or has the colour of its background.
 * Only transparent text and text in the page's own colour is looked at closely, so the rest costs one property.
 * @returns {(element: Element, style: CSSStyleDeclaration) => boolean}
 */
function invisibleTextTest() {
  const pageColour = backgroundOf(document.body);
  return (element, style) => {
    const { color } = style;
    const transparent = TRANSPARENT.test(color);
    if (color !== pageColour && !transparent) return false;
    const outermost = outermostInColour(element, color);
    if (!outermost) return false;
    return transparent || (backgroundOf(outermost) === color && isBesideReadableText(outermost, color));
  };
}

/**
 * The outermost element in this colour, unless something on the way there may make the text show.
 * @param {Element} element
 * @param {string} colour
 * @returns {Element | undefined}
 */
function outermostInColour(element, colour) {
  const style = getComputedStyle(element);
  const painted = style.backgroundImage !== "none" || ![colour, undefined].includes(fillOf(style));
  const outlined = style.textShadow !== "none" || style.webkitTextStrokeWidth !== "0px";
  const mayChange = style.transitionDuration !== "0s" || style.animationName !== "none";
  if (painted || outlined || mayChange || style.position !== "static") return undefined;
  const parent = renderedParent(element);
  return parent && getComputedStyle(parent).color === colour ? outermostInColour(parent, colour) : element;
}

/**
 * A picture may lie behind white text without being its ancestor's. Dark text beside it shows that none does.
 * @param {Element} element
 * @param {string} colour
 */
function isBesideReadableText(element, colour) {
  return [element.parentElement, element.previousElementSibling, element.nextElementSibling].some(
    (neighbour) =>
      neighbour?.matches("p, li") &&
      Math.abs(brightness(getComputedStyle(neighbour).color) - brightness(colour)) > CLEAR_CONTRAST,
  );
}

/**
 * @param {Element | null} element
 * @returns {string | undefined} Undefined for a picture.
 */
function backgroundOf(element) {
  if (!element) return WHITE;
  const style = getComputedStyle(element);
  return style.backgroundImage === "none" ? (fillOf(style) ?? backgroundOf(renderedParent(element))) : undefined;
}

/** @param {CSSStyleDeclaration} style */
function fillOf({ backgroundColor }) {
  return TRANSPARENT.test(backgroundColor) ? undefined : backgroundColor;
}

/** @param {string} colour */
function brightness(colour) {
  const [red, green, blue] = /^rgba?\((.*)\)$/.exec(colour)?.[1].split(",").map(Number) ?? [];
  return (red + green + blue) / 3;
}
