/** What is selected. The browser's own Selection.toString would bring hidden text and drafts along. */
/* global renderedParent */
/* exported selectedRange, withinRange, isPassage */

var PASSAGE_WORDS = 15;
/** Only whole lines tell where text is wrapped. They are sent, and the backend cuts them at these characters. */
var CUT = { start: "\ufdd0", end: "\ufdd1", context: 2000 };

/**
 * Narrows a visitor to a range.
 * @param {Range} range
 * @param {Required<Visitor>} visitor
 * @param {(text: string) => void} onSelected Gets the selected text alone, with a space at the edge of each block.
 * @returns {Visitor}
 */
function withinRange(range, visitor, onSelected) {
  /** @type {boolean[]} */
  const entered = [];
  return {
    enter(element, tag, block) {
      entered.push(isInRange(element, range));
      if (!entered.at(-1)) return;
      visitor.enter(element, tag, block);
      if (block || tag === "br") onSelected(" ");
    },
    leave(element, tag, block) {
      if (entered.pop()) visitor.leave(element, tag, block);
    },
    text(node, text, keepsLines) {
      if (!isInRange(node, range)) return;
      const start = node === range.startContainer ? range.startOffset : 0;
      const end = node === range.endContainer ? range.endOffset : text.length;
      const selected = text.slice(start, end);
      onSelected(selected);
      visitor.text(node, selected.trim() ? withContext(text, start, end) : selected, keepsLines);
    },
  };
}

/**
 * @param {string} text
 * @param {number} start Of what is selected in it.
 * @param {number} end
 */
function withContext(text, start, end) {
  const [before, selected, after] = [
    text.slice(Math.max(0, start - CUT.context), start),
    text.slice(start, end),
    text.slice(end, end + CUT.context),
  ].map((part) => part.replaceAll(CUT.start, "").replaceAll(CUT.end, ""));
  return `${before && before + CUT.start}${selected}${after && CUT.end + after}`;
}

/**
 * A word or two left selected by a double click is not what the user wants summarized.
 * @param {string} text
 */
function isPassage(text) {
  const segments = new Intl.Segmenter(undefined, { granularity: "word" }).segment(text.trimStart().slice(0, 1000));
  return [...segments].filter((segment) => segment.isWordLike).length >= PASSAGE_WORDS;
}

/** @returns {Range | null} */
function selectedRange() {
  let page = document;
  for (let inner; (inner = /** @type {HTMLIFrameElement | null} */ (page.activeElement)?.contentDocument);) {
    page = inner;
  }
  const selection = page.getSelection();
  if (selection?.type !== "Range") return null;
  return rangeInShadowRoot(page, selection) ?? selection.getRangeAt(0);
}

/**
 * A selection inside a shadow root shows only to a caller that names the root.
 * @param {Document} page
 * @param {Selection} selection
 */
function rangeInShadowRoot(page, selection) {
  /** @type {(tree: Document | ShadowRoot) => ShadowRoot[]} */
  const rootsIn = (tree) =>
    [...tree.querySelectorAll("*")].flatMap(({ shadowRoot }) =>
      shadowRoot ? [shadowRoot, ...rootsIn(shadowRoot)] : [],
    );
  for (const shadowRoots of [rootsIn(page), []]) {
    const [ends] = selection.getComposedRanges?.({ shadowRoots }) ?? [];
    if (!ends || ends.startContainer.getRootNode() !== ends.endContainer.getRootNode()) continue;
    const range = page.createRange();
    range.setStart(ends.startContainer, ends.startOffset);
    range.setEnd(ends.endContainer, ends.endOffset);
    return range;
  }
  return null;
}

/**
 * A node of another tree counts as selected when the slot or host that it is drawn in is.
 * A host that merely lies around the range is not.
 * @param {Node} node
 * @param {Range} range
 */
function isInRange(node, range) {
  const tree = range.startContainer.getRootNode();
  /** @type {Node | null} */
  let inTree = node;
  while (inTree && inTree.getRootNode() !== tree) inTree = renderedParent(inTree);
  if (!inTree || !range.intersectsNode(inTree)) return false;
  const around = range.commonAncestorContainer;
  return inTree === node || inTree === around || !inTree.contains(around);
}
