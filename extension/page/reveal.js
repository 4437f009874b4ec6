/** Scrolls a sentence into view, and moves the focus there for the keyboard and screen readers. */
/* global ancestorsOf, isBlock, noteChange, renderedParent */
/* exported leaveField, releaseFocus, reveal */

/** @type {{element?: Element}} What was given a tabindex so that it could take the focus. */
var madeFocusable = globalThis.madeFocusable ?? {};

/** @param {Range[]} ranges */
function reveal(ranges) {
  let block = renderedParent(ranges[0].startContainer);
  while (block && !isBlock(getComputedStyle(block).display)) block = renderedParent(block);
  if (!block) return;
  moveFocus(/** @type {HTMLElement} */ (block));
  ancestorsOf(ranges[0].startContainer).filter(isClipped).forEach(noteScrollPosition);
  scrollToRanges(block, ranges);
}

/**
 * A box such as "Read more" can be scrolled by a script, but the user cannot scroll it back.
 * @param {Element} element
 */
function isClipped(element) {
  return !element.matches("html, body") && getComputedStyle(element).overflowY === "hidden";
}

/** @param {Element} element */
function noteScrollPosition(element) {
  const { scrollTop: top, scrollLeft: left } = element;
  noteChange(element, () => element.scrollTo({ top, left, behavior: "instant" }));
}

/**
 * @param {Element} block
 * @param {Range[]} ranges
 */
function scrollToRanges(block, ranges) {
  /** The distances from the sentence to the block's top and bottom. */
  const insets = () => {
    const around = block.getBoundingClientRect();
    const boxes = ranges.map((range) => range.getBoundingClientRect()).filter((box) => box.height);
    const top = boxes[0]?.top ?? around.top;
    const bottom = Math.min(boxes.at(-1)?.bottom ?? top, top + innerHeight / 2);
    return { above: top - around.top, below: around.bottom - bottom };
  };
  if (block !== block.ownerDocument.scrollingElement) {
    const { above, below } = insets();
    if (above < 0 || below < 0) block.scrollBy({ top: (above - below) / 2, behavior: "instant" });
  }
  // Only an element can be scrolled into view, through every scroller and frame around it, and it may be many screens
  // tall. Negative scroll margins narrow it to the sentence, and an animation sets them without editing the page.
  const { above, below } = insets();
  const margins = { scrollMarginTop: `${-above}px`, scrollMarginBottom: `${-below}px` };
  const narrowing = block.animate([margins, margins], { duration: 1, fill: "both" });
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  block.scrollIntoView({ block: "center", inline: "nearest", behavior: still ? "instant" : "smooth" });
  narrowing.cancel();
}

/** @param {HTMLElement} block */
function moveFocus(block) {
  if (madeFocusable.element !== block) releaseFocus();
  // In an editor the focus would make the next key type, and a tabindex would be an edit.
  if (block.isContentEditable) return leaveField();
  if (block.tabIndex < 0 && !block.hasAttribute("tabindex")) {
    block.tabIndex = -1;
    madeFocusable.element = block;
  }
  // The highlight shows the place better than a ring around the whole paragraph would.
  block.focus(/** @type {FocusOptions} */ ({ preventScroll: true, focusVisible: false }));
}

/** Takes the focus out of the field or editor that has it, so that J and K step and do not type. */
function leaveField() {
  let focused = document.activeElement;
  for (let inner = focused; inner;) {
    focused = inner;
    inner = (inner.shadowRoot ?? /** @type {HTMLIFrameElement} */ (inner).contentDocument)?.activeElement ?? null;
  }
  if (!focused?.matches("input, select, :read-write")) return;
  /** @type {HTMLElement} */ (focused).blur();
  if (focused.ownerDocument !== document) window.focus();
}

function releaseFocus() {
  madeFocusable.element?.removeAttribute("tabindex");
  delete madeFocusable.element;
}
