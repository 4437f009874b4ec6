/** The selected text. The browser's own Selection.toString would bring hidden text and drafts along. */
/* global walkRendered, renderedParent */
/* exported selectedText, isPassage */

var PASSAGE_WORDS = 15;

/** The selection as plain text, with a blank line between its paragraphs. */
function selectedText() {
  const range = selectedRange();
  if (!range) return "";
  const paragraphs = [""];
  /** @type {Visitor["enter"]} */
  const endParagraph = (_, tag, block) => {
    if (paragraphs.at(-1) && (tag === "br" || block)) paragraphs.push("");
  };
  walkRendered({
    enter: endParagraph,
    leave: endParagraph,
    text(node) {
      if (!isInRange(node, range) || node.parentElement?.closest("sup a, a sup")) return;
      const start = node === range.startContainer ? range.startOffset : 0;
      const end = node === range.endContainer ? range.endOffset : node.length;
      paragraphs[paragraphs.length - 1] += node.data.slice(start, end);
    },
  });
  const lines = paragraphs.map((paragraph) => paragraph.replace(/\s+/g, " ").trim());
  return lines.filter(Boolean).join("\n\n");
}

/**
 * A word or two left selected by a double click is not what the user wants summarized.
 * @param {string} text
 */
function isPassage(text) {
  if (!text) return false;
  const segments = new Intl.Segmenter(undefined, { granularity: "word" }).segment(text.slice(0, 1000));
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
 * @param {Node} node
 * @param {Range} range
 */
function isInRange(node, range) {
  const tree = range.startContainer.getRootNode();
  /** @type {Node | null} */
  let inTree = node;
  while (inTree && inTree.getRootNode() !== tree) inTree = renderedParent(inTree);
  return inTree !== null && range.intersectsNode(inTree);
}
