/** Stepping through the marked sentences. */
/* global ancestorsOf, jumpToQuote, marking, markQuotes, refreshMarks, skimDirection */
/* exported onSkimKey, stepThroughMarks */

/**
 * Steps on from the last jump, unless the user has scrolled away from it. Past either end it goes round.
 * @param {1 | -1} direction
 */
async function stepThroughMarks(direction) {
  if (refreshMarks() === "none") return null;
  const { marks, quotes, current, scrolling } = marking;
  const last = marks.findIndex(({ quote }) => quote.text === current?.text && quote.prefix === current.prefix);
  let next = last + direction;
  if (last < 0 || !(scrolling || isOnScreen(marks[last]))) {
    const firstBelowTop = marks.findIndex((mark) => topOf(mark) >= 0);
    next = Math.max(firstBelowTop, 0) + Math.min(direction, 0);
  }
  const { quote, index } = marks[(next + marks.length) % marks.length];
  await jumpToQuote(quote);
  return { index, count: quotes.length };
}

/** @param {Mark} mark */
function isOnScreen(mark) {
  const top = topOf(mark);
  return top >= 0 && top < innerHeight;
}

/**
 * How far below the window's top a mark starts. One in a closed section counts as where the section is.
 * @param {Mark} mark
 */
function topOf({ ranges: [range] }) {
  const ancestors = ancestorsOf(range.startContainer);
  const visible = ancestors.findLast((element) => element.checkVisibility());
  const frames = ancestors.filter((element) => element.matches("iframe, frame, object"));
  const boxes = [visible && visible !== ancestors.at(-1) ? visible : range, ...frames];
  return boxes.reduce((top, box) => top + box.getBoundingClientRect().top, 0);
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
