/** What a jump changed in the page to show a sentence, so that it can be put back. */
/* global renderedParent */
/* exported ancestorsOf, noteChange, restorePage */

/** @type {Map<Element, () => unknown>} For each changed element, what undoes the change. */
var pageChanges = globalThis.pageChanges ?? new Map();

/**
 * Only an element's first change is noted, as that knows how the user left it.
 * @param {Element} element
 * @param {() => unknown} undo Gives true if it asked a script of the page to act.
 */
function noteChange(element, undo) {
  if (!pageChanges.has(element)) pageChanges.set(element, undo);
}

/**
 * Undoes the changes, innermost first.
 * @param {Node} [inUse] The elements around this node stay as they are.
 * @returns {boolean} Whether a script of the page was asked to act, which may take it a moment.
 */
function restorePage(inUse) {
  const kept = inUse ? [inUse, ...ancestorsOf(inUse)] : [];
  let asked = false;
  for (const [element, undo] of [...pageChanges].reverse()) {
    if (kept.includes(element)) continue;
    pageChanges.delete(element);
    try {
      if (undo() === true) asked = true;
    } catch {
      // Firefox has let go of the frame that it was in.
    }
  }
  return asked;
}

/**
 * The elements that a node is drawn in, from the outermost.
 * @param {Node} node
 */
function ancestorsOf(node) {
  const ancestors = [];
  for (let element = renderedParent(node); element; element = renderedParent(element)) ancestors.unshift(element);
  return ancestors;
}
