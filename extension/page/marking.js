/** The highlighted sentences of this page: jumping to one, marking many, and stepping through them by key. */
/* global openSectionsAround, paint, quoteFinder, releaseFocus, renderedParent, reveal, skimDirection */
/* exported jumpToQuote, markQuotes, refreshMarks, stepThroughMarks */

/** @typedef {{quote: Quote, index: number, ranges: Range[], look: string}} Mark */

/** @type {{marks: Mark[], quotes: (Quote | null)[], skimming?: boolean, current?: Quote, keys?: AbortController}} */
var marking = globalThis.marking ?? { marks: [], quotes: [] };

/** How long a page's own script is given to slide a section open. */
var OPENING_MS = 400;

/**
 * @param {Quote} quote
 * @returns {Promise<boolean>} Whether it was found.
 */
async function jumpToQuote(quote) {
  let ranges = quoteFinder()(quote);
  marking.current = quote;
  if (ranges.length && openSectionsAround(ranges[0].startContainer)) {
    await new Promise((resolve) => setTimeout(resolve, OPENING_MS));
    if (marking.current !== quote) return true;
    // Opening may have drawn the section anew.
    ranges = quoteFinder()(quote);
  }
  paint("skimlight-current", ranges);
  if (!ranges.length) return false;
  reveal(ranges);
  ranges[0].startContainer.ownerDocument?.addEventListener("click", dropCurrent, { once: true });
  return true;
}

function dropCurrent() {
  paint("skimlight-current", []);
  releaseFocus();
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
    quote && found[index].length ? [{ quote, index, ranges: found[index], look: lookOf(found[index]) }] : [],
  );
  marking.quotes = quotes;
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
  if (marks.some(({ ranges, look }) => lookOf(ranges) !== look)) markQuotes(quotes, { keys: skimming });
  if (!marking.marks.length) return "none";
  return skimming ? "skim" : "highlight";
}

/**
 * What changes when a sentence leaves its place.
 * @param {Range[]} ranges
 */
function lookOf(ranges) {
  try {
    const shown = renderedParent(ranges[0].startContainer)?.checkVisibility({ visibilityProperty: true });
    return `${shown} ${ranges.join("")}`;
  } catch {
    // Firefox has let go of the frame that it was in.
    return "";
  }
}

/**
 * Steps on from the last jump, or else starts from what is on screen. Past either end it goes round.
 * @param {1 | -1} direction
 */
async function stepThroughMarks(direction) {
  if (refreshMarks() === "none") return null;
  const { marks, quotes, current } = marking;
  const last = marks.findIndex(({ quote }) => quote.text === current?.text && quote.prefix === current.prefix);
  const onScreen = marks.findIndex(({ ranges }) => ranges[0].getBoundingClientRect().top >= 0);
  const next = last >= 0 ? last + direction : Math.max(onScreen, 0) + Math.min(direction, 0);
  const { quote, index } = marks[(next + marks.length) % marks.length];
  await jumpToQuote(quote);
  return { index, count: quotes.length };
}

/** @param {KeyboardEvent} event */
function onSkimKey(event) {
  const direction = skimDirection(event);
  if (!direction && event.key !== "Escape") return;
  // A single-page app may have gone on to another page, whose keys these are.
  if (refreshMarks() === "none") return void endSkim();
  void (direction ? stepThroughMarks(direction) : endSkim());
  event.preventDefault();
  event.stopPropagation();
}

/** The background is told too, for the sake of an open side panel and of the marks in other frames. */
async function endSkim() {
  markQuotes([], { keys: false });
  await chrome.runtime.sendMessage({ type: "skimEnded" });
}
