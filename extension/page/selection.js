/** What is selected. The browser's own Selection.toString would bring hidden text and drafts along. */
/* global renderedParent, walkRendered */
/* exported selectedRange, textAbove, withinRange, isPassage */

var PASSAGE_WORDS = 15;
/** Only whole lines tell where text is wrapped. They are sent, and the backend cuts them at these characters. */
var CUT = { start: "\ufdd0", end: "\ufdd1", context: 2000 };

/**
 * Narrows a visitor to a range.
 * @param {Range} range
 * @param {Writer} visitor
 * @param {(text: string) => void} onSelected Gets the selected text alone, with a space at the edge of each block.
 * @returns {Visitor}
 */
function withinRange(range, visitor, onSelected) {
  /** @type {boolean[]} */
  const entered = [];
  const { startContainer, endContainer } = range;
  const tree = startContainer.getRootNode();
  const withoutGaps = gapBlanker(startContainer.ownerDocument?.getSelection());
  /** @type {Element | undefined} Selected whole, so that nothing in it needs a test. */
  let whole;
  return {
    passesOver: (element) => !whole && element.getRootNode() === tree && !range.intersectsNode(element),
    enter(element, tag, block) {
      if (!whole && element.getRootNode() === tree) {
        whole = element.contains(startContainer) || element.contains(endContainer) ? undefined : element;
      }
      entered.push(Boolean(whole) || isInRange(element, range));
      if (!entered.at(-1)) return;
      visitor.enter(element, tag, block);
      if (block || tag === "br") onSelected(" ");
    },
    leave(element, tag, block) {
      if (element === whole) whole = undefined;
      if (entered.pop()) visitor.leave(element, tag, block);
    },
    text(node, data, keepsLines, struck) {
      if (!whole && !isInRange(node, range)) return;
      const text = withoutGaps(node, data);
      const start = node === startContainer ? range.startOffset : 0;
      const end = node === endContainer ? range.endOffset : text.length;
      const selected = text.slice(start, end);
      onSelected(selected);
      visitor.text(node, selected.trim() ? withContext(text, start, end) : selected, keepsLines, struck);
    },
  };
}

/**
 * The page's text before the range, a line a box. A link into the selection must not match any of it first.
 * @param {Range} range
 */
function textAbove(range) {
  let [above, reached] = ["", false];
  /** @type {Visitor["enter"]} */
  const endLine = (_element, tag, block) => (block || tag === "br") && (above += "\n");
  walkRendered({
    passesOver: () => reached,
    enter: endLine,
    leave: endLine,
    text(node, text) {
      if (reached) return;
      reached = isInRange(node, range);
      above += reached ? text.slice(0, node === range.startContainer ? range.startOffset : 0) : text;
    },
  });
  return above.replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " ")).trim();
}

/**
 * In Firefox a selection may be in pieces: made with Ctrl, or parted by something that cannot be selected.
 * @param {Selection | null | undefined} selection
 * @returns {(node: Text, text: string) => string} Puts spaces for what lies between the pieces.
 */
function gapBlanker(selection) {
  if (!selection || selection.rangeCount < 2) return (_, text) => text;
  const pieces = Array.from({ length: selection.rangeCount }, (_, index) => selection.getRangeAt(index));
  const gaps = pieces.slice(1).map(({ startContainer: to, startOffset: end }, index) => {
    const { endContainer: from, endOffset: start } = pieces[index];
    return { from, start, to, end };
  });
  return (node, text) => {
    if (node.getRootNode() === gaps[0].from.getRootNode() && !selection.containsNode(node, true)) return "";
    for (const gap of gaps.filter(({ from, to }) => node === from || node === to)) {
      const [start, end] = [node === gap.from ? gap.start : 0, node === gap.to ? gap.end : text.length];
      text = text.slice(0, start).padEnd(end) + text.slice(end);
    }
    return text;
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
  return `${before.trim() && before + CUT.start}${selected}${after.trim() && CUT.end + after}`;
}

/**
 * A word or two left selected by a double click is not what the user wants summarized.
 * @param {string} text
 */
function isPassage(text) {
  const segments = new Intl.Segmenter(undefined, { granularity: "word" }).segment(text.trimStart().slice(0, 1000));
  return [...segments].filter((segment) => segment.isWordLike).length >= PASSAGE_WORDS;
}

/** @returns {Range | null} From the start of the selection to its end. */
function selectedRange() {
  let page = document;
  for (let inner; (inner = /** @type {HTMLIFrameElement | null} */ (page.activeElement)?.contentDocument);) {
    page = inner;
  }
  const selection = page.getSelection();
  if (selection?.type !== "Range") return null;
  if (selection.rangeCount < 2) return rangeInShadowRoot(page, selection) ?? selection.getRangeAt(0);
  const whole = selection.getRangeAt(0).cloneRange();
  const { endContainer, endOffset } = selection.getRangeAt(selection.rangeCount - 1);
  whole.setEnd(endContainer, endOffset);
  return whole;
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
