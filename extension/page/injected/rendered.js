/** The page as its reader gets it. Capturing and finding share this walk, so what was captured can be found. */
/* global collapsedSections */
/* exported walkRendered, renderedParent, isBlock */

/**
 * @typedef {object} Visitor
 * @property {(node: Text, style: CSSStyleDeclaration) => void} text
 * @property {(element: Element, style: CSSStyleDeclaration) => void} [enter]
 * @property {(element: Element, style: CSSStyleDeclaration) => void} [leave]
 * @property {(element: Element) => void} [skip] Gets each element whose content is not read.
 * @property {(frame: HTMLIFrameElement) => void} [foreignFrame] Gets each visible frame of another origin.
 */

/** What these hold is code, a stand-in for media, a reading aid, or something that the user typed or chose. */
var UNREAD_TAGS = new Set(
  "script style template svg canvas video audio object embed rt input textarea select datalist output".split(" "),
);
var FAR_OFF_SCREEN_PX = 500;

/**
 * Visits the visible text and the collapsed sections in order, through shadow roots, slots and same-origin frames.
 * @param {Visitor} visitor
 */
function walkRendered(visitor) {
  const isCollapsedSection = collapsedSections();

  /**
   * @param {Element} element
   * @param {boolean} collapsed Inside a collapsed section, where sizes and visibility say nothing.
   */
  function visit(element, collapsed) {
    if (isUnread(element)) return visitor.skip?.(element);
    const style = getComputedStyle(element);
    if (isConcealed(element, style) || (!collapsed && style.visibility !== "visible")) {
      if (isCollapsedSection(element)) collapsed = true;
      else if (isConcealed(element, style)) return visitor.skip?.(element);
    }
    visitor.enter?.(element, style);
    if (element.localName === "iframe" || element.localName === "frame") {
      if (style.visibility === "visible") visitFrame(/** @type {HTMLIFrameElement} */ (element));
    } else visitChildren(element, style, collapsed);
    visitor.leave?.(element, style);
  }

  /**
   * @param {Element} element
   * @param {CSSStyleDeclaration} style
   * @param {boolean} collapsed
   */
  function visitChildren(element, style, collapsed) {
    /** @type {boolean | undefined} */
    let legible;
    for (const child of renderedChildren(element)) {
      if (child.nodeType === Node.ELEMENT_NODE) visit(/** @type {Element} */ (child), collapsed);
      else if (child.nodeType === Node.TEXT_NODE) {
        const text = /** @type {Text} */ (child);
        if (!/\S/.test(text.data) || (legible ??= isLegible(style, collapsed))) visitor.text(text, style);
      }
    }
  }

  /** @param {HTMLIFrameElement} frame */
  function visitFrame(frame) {
    const inner = frame.contentDocument;
    if (!inner) visitor.foreignFrame?.(frame);
    else if (inner.body && frame.clientWidth > 1 && frame.clientHeight > 1) visit(inner.body, false);
  }

  if (document.body) visit(document.body, false);
}

/** @param {Element} element */
function isUnread(element) {
  if (UNREAD_TAGS.has(element.localName)) return true;
  // With scripts on, a noscript element holds its markup as text.
  if (element.localName === "noscript") return !element.firstElementChild;
  return /** @type {HTMLElement} */ (element).isContentEditable || element.getAttribute("role") === "textbox";
}

/**
 * Whether the element's style keeps all that is in it from view.
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 */
function isConcealed(element, style) {
  const { display } = style;
  if (display === "none" || display === "") return true;
  if (display === "contents" || element.localName === "body") return false;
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
 * @param {boolean} collapsed
 */
function isLegible(style, collapsed) {
  if (!collapsed && style.visibility !== "visible") return false;
  return parseFloat(style.fontSize) >= 2 && !(parseFloat(style.textIndent) < -FAR_OFF_SCREEN_PX);
}

/** @param {CSSStyleDeclaration} style */
function isBlock(style) {
  return !/^(inline|contents|ruby|math)/.test(style.display);
}

/**
 * @param {Element} element
 * @returns {Node[]}
 */
function renderedChildren(element) {
  const assigned = element.localName === "slot" ? /** @type {HTMLSlotElement} */ (element).assignedNodes() : [];
  if (assigned.length) return assigned;
  // Following siblings is several times as fast as iterating over childNodes.
  const children = [];
  for (let child = (element.shadowRoot ?? element).firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/**
 * The element that a node is drawn in, which may be a slot, a shadow host or a frame.
 * @param {Node} node
 * @returns {Element | null}
 */
function renderedParent(node) {
  return (
    /** @type {Element} */ (node).assignedSlot ??
    node.parentElement ??
    /** @type {ShadowRoot | null} */ (node.parentNode)?.host ??
    node.ownerDocument?.defaultView?.frameElement ??
    null
  );
}
