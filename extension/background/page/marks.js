/** Shows sentences in the live page. A tab that cannot be reached, such as a PDF, has none of them. */
import { inForeignFrames, inPage } from "./inject.js";
import { turnToPage } from "./pdf.js";

/** @typedef {{text: string, prefix?: string, suffix?: string}} Quoted A sentence, with the text around it. */

/**
 * Scrolls to the sentence, highlights it and moves the focus there. In a PDF it turns to its page, and in a
 * transcript it seeks the video.
 * @param {number} tabId
 * @param {Quoted & {page?: number, seconds?: number, link?: string | null}} sentence
 * @returns {Promise<boolean>} Whether it was found.
 */
export async function jumpTo(tabId, sentence) {
  if (sentence.page !== undefined && sentence.link) return turnToPage(tabId, sentence.link).then(() => true);
  const quote = quoteOf(sentence);
  const { seconds } = sentence;
  const sought = seconds !== undefined && (await inPage(tabId, "seekVideo", seconds).catch(() => false));
  if ((await inPage(tabId, "jumpToQuote", quote).catch(() => false)) || sought) return true;
  return (await inForeignFrames(tabId, "jumpToQuote", quote)).length > 0;
}

/**
 * Highlights these sentences, in place of any that were.
 * @param {number} tabId
 * @param {Quoted[]} sentences
 * @returns {Promise<boolean[]>} Which were found.
 */
export function highlight(tabId, sentences) {
  return mark(tabId, sentences, { keys: false });
}

/**
 * Highlights these sentences, and lets J and K step through them in the page until Escape is pressed.
 * @param {number} tabId
 * @param {Quoted[]} sentences
 * @returns {Promise<boolean[]>} Which were found.
 */
export function skim(tabId, sentences) {
  return mark(tabId, sentences, { keys: true });
}

/**
 * Jumps to the next or the previous highlighted sentence.
 * @param {number} tabId
 * @param {1 | -1} direction
 * @returns {Promise<{index: number, count: number} | null>} Its place among the sentences given.
 */
export async function stepSkim(tabId, direction) {
  const step = await inPage(tabId, "stepThroughMarks", direction).catch(() => null);
  return step ?? (await inForeignFrames(tabId, "stepThroughMarks", direction))[0] ?? null;
}

/** @param {number} tabId */
export async function clearHighlights(tabId) {
  await highlight(tabId, []);
}

/**
 * @param {number} tabId
 * @param {Quoted[]} sentences
 * @param {{keys: boolean}} options
 */
async function mark(tabId, sentences, options) {
  const quotes = sentences.map(quoteOf);
  const found = await inPage(tabId, "markQuotes", quotes, options).catch(() => quotes.map(() => false));
  // Frames are told even when nothing is left for them, so that they drop their old marks.
  const missing = quotes.map((quote, index) => (found[index] ? null : quote));
  const inFrames = inForeignFrames(tabId, "markQuotes", missing, options);
  const frames = found.includes(false) ? await inFrames : [];
  return found.map((here, index) => here || frames.some((frame) => frame[index]));
}

/**
 * @param {Quoted} sentence
 * @returns {Quote}
 */
function quoteOf({ text, prefix = "", suffix = "" }) {
  return { text, prefix, suffix };
}
