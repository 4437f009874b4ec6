/** Tells a document that is open in an editor, which is read, from a draft beside other text, which is not. */
/* global BESIDE_MAIN_TEXT, proseLength, walkRendered */
/* exported documentEditors, isEditor */

var EDITOR = '[contenteditable]:read-write, body:read-write, [role="textbox"]';
var SHORTEST_DOCUMENT = 80;
/** How many times as long as the other prose a document is. A draft usually follows the text that it answers. */
var DOCUMENT_RATIO = { proseAbove: 10, proseBelow: 3 };

/** @param {Element} element */
function isEditor(element) {
  return element.matches(EDITOR);
}

/**
 * The editable elements that make up the page's main content. Most pages have none.
 * @returns {Set<Element>}
 */
function documentEditors() {
  const pages = [document, ...[...document.querySelectorAll("iframe")].flatMap((frame) => frame.contentDocument ?? [])];
  const all = pages.flatMap((page) => [...page.querySelectorAll(EDITOR)]);
  const outermost = all.filter(
    (editor) => !editor.parentElement?.closest(`${EDITOR}, ${BESIDE_MAIN_TEXT}`) && editor.checkVisibility(),
  );
  const parts = new Set(withoutDrafts(outermost));
  const length = textLength([...parts]);
  if (length < SHORTEST_DOCUMENT || length <= lengthToExceed(parts)) return new Set();
  const nested = [...parts].flatMap((part) => [...part.querySelectorAll(EDITOR)]);
  return new Set([...parts, ...nested]);
}

/**
 * A document is either one editor of many blocks, with perhaps another for its title, or an editor for each block.
 * @param {Element[]} editors
 */
function withoutDrafts(editors) {
  const total = textLength(editors);
  const whole = editors.find((editor) => textLength([editor]) * 2 > total && editor.querySelector("p, div, li"));
  return editors.filter((editor) => (whole ? editor === whole || editor.closest("h1") : !editor.closest("form")));
}

/**
 * How long these editors' text must be to outweigh the prose outside all editors.
 * @param {Set<Element>} editors
 */
function lengthToExceed(editors) {
  let [length, ratio] = [0, DOCUMENT_RATIO.proseAbove];
  /** @type {Visitor} */
  const visitor = {
    text: (node, text) => (length += ratio * proseLength(node, text)),
    skip: (element) => editors.has(element) && (ratio = DOCUMENT_RATIO.proseBelow),
  };
  walkRendered(visitor, new Set());
  return length;
}

/** @param {Element[]} elements */
function textLength(elements) {
  return elements.reduce((sum, element) => sum + (element.textContent?.trim().length ?? 0), 0);
}
