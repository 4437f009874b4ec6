/** What the background asks of a tab. Nothing runs in a page until one of these is called. */

export { capture } from "./capture.js";
export { clearHighlights, highlight, jumpTo, skim, stepSkim } from "./marks.js";

/** @typedef {import("./capture.js").Capture} Capture */
/** @typedef {import("./capture.js").Scope} Scope */
