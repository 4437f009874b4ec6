/** The highlighted sentences of this page: jumping to one, and marking many. */
/* global leaveField, onSkimKey, openSectionsAround, paint, quoteFinder, releaseFocus, renderedParent */
/* global restorePage, reveal */
/* exported jumpToQuote, markQuotes, refreshMarks, seekVideo */

/** @typedef {{quote: Quote, index: number, ranges: Range[], state: string}} Mark */

/**
 * @typedef {object} MarkingState
 * @property {Mark[]} marks The quotes that were found.
 * @property {(Quote | null)[]} quotes
 * @property {boolean} [skimming]
 * @property {AbortController} [keys] Ends the listening for Skim's keys.
 * @property {Quote} [current] What was last jumped to.
 * @property {boolean} [scrolling] The scroll to it has not ended.
 * @property {AbortController} [jump] Ends the listening for what clears its mark.
 */

/** @type {MarkingState} */
var marking = globalThis.marking ?? { marks: [], quotes: [] };

/** How long a page's own script is given to slide a section open. */
var OPENING_MS = 400;

/**
 * Shows a sentence, until Escape, a click or the next jump puts the page back.
 * @param {Quote} quote
 * @returns {Promise<boolean>} Whether it was found.
 */
async function jumpToQuote(quote) {
  let ranges = quoteFinder()(quote);
  marking.jump?.abort();
  Object.assign(marking, { current: quote, scrolling: true });
  const node = ranges[0]?.startContainer;
  const closing = restorePage(node);
  if ((node && openSectionsAround(node)) || closing) {
    await new Promise((resolve) => setTimeout(resolve, OPENING_MS));
    if (marking.current !== quote) return true;
    // Opening may have drawn the section anew.
    ranges = quoteFinder()(quote);
  }
  paint("skimlight-current", ranges);
  if (!ranges.length) return false;
  reveal(ranges);

  const { signal } = (marking.jump = new AbortController());
  for (const page of new Set([document, ranges[0].startContainer.ownerDocument])) {
    page?.addEventListener("scrollend", () => (marking.scrolling = false), { signal, capture: true });
    page?.addEventListener("keydown", ({ key }) => key === "Escape" && dropCurrent(), { signal, capture: true });
    page?.addEventListener("click", (event) => event.isTrusted && dropCurrent(event.composedPath()[0]), { signal });
  }
  return true;
}

/** @param {EventTarget} [clicked] The sections around it stay open. */
function dropCurrent(clicked) {
  if (!clicked) marking.jump?.abort();
  paint("skimlight-current", []);
  releaseFocus();
  restorePage(/** @type {Node | undefined} */ (clicked));
}

/**
 * Seeks the page's largest player.
 * @param {number} seconds
 * @returns {boolean} Whether there is one that is long enough.
 */
function seekVideo(seconds) {
  // YouTube plays its advertisements in the same element.
  const players = /** @type {NodeListOf<HTMLMediaElement>} */ (
    document.querySelectorAll("video:not(.ad-showing *), audio")
  );
  const [largest] = [...players]
    .filter((player) => (player.currentSrc || player.src) && !(player.duration < seconds))
    .sort((one, other) => other.clientWidth - one.clientWidth);
  if (largest) largest.currentTime = seconds;
  return Boolean(largest);
}

/**
 * @param {(Quote | null)[]} quotes A null holds the place of a sentence that another frame has.
 * @param {{keys: boolean}} options
 * @returns {boolean[]} Which were found.
 */
function markQuotes(quotes, { keys }) {
  const find = quotes.some(Boolean) ? quoteFinder() : () => [];
  const found = quotes.map((quote) => (quote ? find(quote) : []));
  marking.marks = quotes.flatMap((quote, index) =>
    quote && found[index].length ? [{ quote, index, ranges: found[index], state: stateOfRanges(found[index]) }] : [],
  );
  marking.quotes = quotes;
  if (keys && !marking.skimming && marking.marks.length) leaveField();
  marking.skimming = keys;
  paint("skimlight", found.flat());
  if (!quotes.length) {
    delete marking.current;
    dropCurrent();
  }

  marking.keys?.abort();
  marking.keys = new AbortController();
  const pages = new Set([document, ...found.flat().map((range) => range.startContainer.ownerDocument)]);
  for (const page of keys && marking.marks.length ? pages : []) {
    page?.addEventListener("keydown", onSkimKey, { capture: true, signal: marking.keys.signal });
  }
  return found.map((ranges) => ranges.length > 0);
}

/**
 * Finds the sentences again if the page has redrawn, removed or hidden any of them.
 * @returns {Snapshot["marking"]} How they are marked now.
 */
function refreshMarks() {
  const { marks, quotes, skimming = false } = marking;
  if (marks.some(({ ranges, state }) => stateOfRanges(ranges) !== state)) markQuotes(quotes, { keys: skimming });
  if (!marking.marks.length) return "none";
  return skimming ? "skim" : "highlight";
}

/**
 * The ranges' text and visibility, which change when the page redraws or hides them.
 * @param {Range[]} ranges
 */
function stateOfRanges(ranges) {
  try {
    const shown = renderedParent(ranges[0].startContainer)?.checkVisibility({ visibilityProperty: true });
    return `${shown} ${ranges.join("")}`;
  } catch {
    // Firefox has let go of the frame that it was in.
    return "";
  }
}
