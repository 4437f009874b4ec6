/** Walks the page as it is rendered. Capturing and finding share this walk, so what was captured can be found. */
/* global collapsedSections, documentEditors, invisibleTextTest, isConcealed, isEditor, isLegible */
/* exported walkRendered, renderedParent, isBlock */

/**
 * @typedef {object} Visitor
 * @property {(node: Text, text: string, keepsLines: () => boolean, struck: boolean) => void} text
 * @property {(element: Element, tag: string, block: boolean) => void} [enter]
 * @property {(element: Element, tag: string, block: boolean) => void} [leave]
 * @property {(element: Element) => boolean} [passesOver] Whether to leave out an element and all that is in it.
 * @property {(element: Element, tag: string) => void} [skip] Gets each element whose content is not read.
 * @property {(frame: Frame) => void} [closedFrame] Gets each visible frame that cannot be entered from here.
 */

/** @typedef {HTMLIFrameElement | HTMLObjectElement | HTMLEmbedElement} Frame */

/** What these hold is code, a stand-in for media, a reading aid, or something that the user typed or chose. */
var UNREAD_TAGS = new Set(
  "script style template svg canvas video audio rt input textarea select datalist output".split(" "),
);
var FRAME_TAGS = new Set(["iframe", "frame", "object", "embed"]);
var { ELEMENT_NODE, TEXT_NODE } = Node;

/**
 * Visits the visible text and the collapsed sections in order, through shadow roots, slots and same-origin frames.
 * Its time goes on reading properties of the page, so each is read once, and only where it can matter.
 * @param {Visitor} visitor
 * @param {Set<Element>} [editors] The editable elements to read. All others are skipped.
 */
function walkRendered(visitor, editors = documentEditors()) {
  const isCollapsedSection = collapsedSections();
  const isInvisible = invisibleTextTest();
  // A line through an element runs through its children too, though their own style does not say so.
  let struck = false;

  /**
   * @param {Element} element
   * @param {boolean} collapsed Inside a collapsed section, where sizes and visibility say nothing.
   */
  function visit(element, collapsed) {
    if (visitor.passesOver?.(element)) return;
    const tag = element.localName;
    if (isUnread(element, tag, editors)) return visitor.skip?.(element, tag);
    const style = getComputedStyle(element);
    const { display } = style;
    const concealed = tag === "body" ? display === "none" : isConcealed(element, style, display);
    let visible = collapsed || style.visibility === "visible";
    if ((concealed || !visible) && isCollapsedSection(element)) collapsed = visible = true;
    else if (concealed) return visitor.skip?.(element, tag);

    const block = isBlock(display);
    const struckAround = struck;
    struck ||= tag === "del" || style.textDecorationLine.includes("line-through");
    visitor.enter?.(element, tag, block);
    if (FRAME_TAGS.has(tag)) {
      if (visible) visitFrame(/** @type {Frame} */ (element));
    } else visitChildren(element, renderedChildren(element, tag), style, visible, collapsed);
    visitor.leave?.(element, tag, block);
    struck = struckAround;
  }

  /**
   * @param {Element} parent
   * @param {Node[]} children
   * @param {CSSStyleDeclaration} style The parent's.
   * @param {boolean} visible
   * @param {boolean} collapsed
   */
  function visitChildren(parent, children, style, visible, collapsed) {
    /** @type {boolean | undefined} */
    let legible;
    /** @type {boolean | undefined} */
    let lines;
    const keepsLines = () => (lines ??= style.whiteSpaceCollapse !== "collapse");
    for (const child of children) {
      const type = child.nodeType;
      if (type === ELEMENT_NODE) visit(/** @type {Element} */ (child), collapsed);
      else if (type === TEXT_NODE) {
        const node = /** @type {Text} */ (child);
        const { data } = node;
        const shown = !data.trim() || (legible ??= visible && isLegible(style) && !isInvisible(parent, style));
        if (shown) visitor.text(node, data, keepsLines, struck);
      }
    }
  }

  /** @param {Frame} frame */
  function visitFrame(frame) {
    const inner = documentIn(frame);
    if (!inner) visitor.closedFrame?.(frame);
    else if (frame.clientWidth > 1 && frame.clientHeight > 1) visitBody(inner);
  }

  /** @param {Document} page */
  function visitBody({ body }) {
    if (body) visit(body, false);
  }

  visitBody(document);
}

/**
 * Null for a page of another origin, a PDF, and a page that has not come, as when it loads only once scrolled to.
 * @param {Frame} frame
 */
function documentIn(frame) {
  const inner = "contentDocument" in frame ? frame.contentDocument : null;
  const awaited = inner?.URL === "about:blank" && "src" in frame && frame.src.startsWith("http");
  return awaited || inner?.contentType === "application/pdf" ? null : inner;
}

/**
 * @param {Element} element
 * @param {string} tag
 * @param {Set<Element>} editors
 */
function isUnread(element, tag, editors) {
  if (UNREAD_TAGS.has(tag)) return true;
  // With scripts on, a noscript element holds its markup as text.
  if (tag === "noscript") return !element.firstElementChild;
  return isEditor(element) && !editors.has(element);
}

/** @param {string} display */
function isBlock(display) {
  return !/^(inline|contents|ruby|math)/.test(display);
}

/**
 * @param {Element} element
 * @param {string} tag
 * @returns {Node[]}
 */
function renderedChildren(element, tag) {
  const assigned = tag === "slot" ? /** @type {HTMLSlotElement} */ (element).assignedNodes() : [];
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
