/** Writes the rendered page as HTML, with the attributes that tell its parts apart and no others. */
/* global framePlace, isBlock, walkRendered */
/* exported bodyMarkup, startTag, escapeAttribute, escapeMarkup */

/** @typedef {Required<Omit<Visitor, "passesOver">>} Writer */

/** `style`, `hidden` and `aria-hidden` are left out: what is written is visible, whatever they say. */
var KEPT_ATTRIBUTES = new Set(
  `id class role href rel lang dir name type property http-equiv content datetime itemprop itemscope itemtype
   colspan rowspan start aria-label aria-level aria-modal mu`.split(/\s+/),
);
var VOID_TAGS = new Set("area base br col hr img input link meta source track wbr".split(" "));
var WRITTEN_AS = new Map([
  // The style tells what is struck out, and the walk marks that text itself.
  ...["del", "s", "strike"].map((tag) => /** @type {const} */ ([tag, "span"])),
  // Parsed again, these would swallow or lose their content.
  ...["body", "frameset", "frame", "iframe", "noscript"].map((tag) => /** @type {const} */ ([tag, "div"])),
  ...["object", "embed"].map((tag) => /** @type {const} */ ([tag, "span"])),
  ...["xmp", "plaintext", "listing"].map((tag) => /** @type {const} */ ([tag, "pre"])),
]);
var TOP_DOCUMENT = window === window.top ? document : null;

/**
 * @param {string} rootTag What to write the body element as.
 * @param {(node: Text, text: string, struck: boolean) => void} onText
 * @param {(writer: Writer) => Visitor} [narrow] Makes it write only a part.
 */
function bodyMarkup(rootTag, onText, narrow = (writer) => writer) {
  let html = "";
  let preformatted = 0;
  /** @type {(element: Element, name: string) => string} */
  const tagOf = (element, name) =>
    name === "body" && element === document.body ? rootTag : (WRITTEN_AS.get(name) ?? name);

  /** @type {Writer} */
  const writer = {
    enter(element, name, block) {
      const tag = tagOf(element, name);
      if (tag === "pre") preformatted++;
      // The line break keeps the words of two spans apart where the style sheet did.
      if (block && !preformatted) html += "\n";
      if (tag !== "slot") html += startTag(element, tag);
    },
    leave(element, name, block) {
      const tag = tagOf(element, name);
      if (tag !== "slot" && !VOID_TAGS.has(tag)) html += `</${tag}>`;
      if (block && !preformatted) html += "\n";
      if (tag === "pre") preformatted--;
    },
    text(node, text, keepsLines, struck) {
      const lines = !preformatted && text.includes("\n") && keepsLines();
      if (preformatted || lines || /[^ \t\n]/.test(text)) {
        onText(node, text, struck);
        if (struck) html += `<del>${escapeMarkup(text)}</del>`;
        else if (isRaisedNumber(node, text)) html += `<sup>${text}</sup>`;
        else html += lines ? escapeMarkup(text).replaceAll("\n", "<br>") : escapeMarkup(text);
      } else if (text) html += " ";
    },
    skip(element, tag) {
      if ((tag === "meta" || tag === "link") && element.hasAttribute("itemprop")) html += startTag(element, tag);
    },
    closedFrame(frame) {
      html += framePlace(frame);
    },
  };
  walkRendered(narrow(writer));
  return html;
}

/**
 * Cents or an exponent that only a style sheet raises, and that would otherwise join the number before them.
 * @param {Text} node
 * @param {string} text
 */
function isRaisedNumber(node, text) {
  const element = /^[-−]?\d{1,3}$/.test(text) && node.parentElement;
  if (!element || !element.parentElement || element.closest("sup")) return false;
  const { display, verticalAlign, fontSize } = getComputedStyle(element);
  if (isBlock(display) || !/super|top/.test(verticalAlign)) return false;
  const smaller = parseFloat(fontSize) < parseFloat(getComputedStyle(element.parentElement).fontSize);
  return smaller || verticalAlign === "super";
}

/**
 * @param {Element} element
 * @param {string} tag
 */
function startTag(element, tag) {
  let html = `<${tag}`;
  for (const name of element.getAttributeNames()) {
    const value = attributeValue(element, name);
    if (value !== null) html += ` ${name}="${escapeAttribute(value)}"`;
  }
  return tag === "details" ? `${html} open>` : `${html}>`;
}

/**
 * @param {Element} element
 * @param {string} name
 * @returns {string | null} Null for an attribute that is left out.
 */
function attributeValue(element, name) {
  // An editor that is written at all is the page's text, and no longer a field.
  if (name === "role" && element.getAttribute(name) === "textbox") return null;
  if (KEPT_ATTRIBUTES.has(name)) {
    // A frame's links are relative to an address that the backend never sees.
    const framed = name === "href" && element.ownerDocument !== TOP_DOCUMENT;
    return (framed && /** @type {HTMLAnchorElement} */ (element).href) || element.getAttribute(name);
  }
  if (!/^data-[\w-]+$/.test(name)) return null;
  // Markers and addresses are wanted. Prose, a script's state and the copy of a field's value are not.
  const value = element.getAttribute(name) ?? "";
  return /^([\w.:-]{1,40}|https?:\S+)$/.test(value) && !/value|token|csrf/.test(name) ? value : "";
}

/** @param {string} text */
function escapeMarkup(text) {
  return /[&<]/.test(text) ? text.replaceAll("&", "&amp;").replaceAll("<", "&lt;") : text;
}

/** @param {string} value */
function escapeAttribute(value) {
  return /[&<"]/.test(value) ? escapeMarkup(value).replaceAll('"', "&quot;") : value;
}
