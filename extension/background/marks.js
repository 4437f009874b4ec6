/** Showing sentences in the live page. */

/** @import { Handlers, TabState } from "../shared/messages.js" */
import { addressOf } from "../shared/address.js";
import { clearHighlights, highlight, jumpTo, skim } from "./page/client.js";
import { Problem } from "../shared/api/problem.js";
import { connect } from "../shared/backend.js";
import { run } from "./jobs.js";
import { sourceOf } from "./source.js";
import { shownState, update } from "./tab-state.js";

const DEFAULT_SKIM_PERCENT = 15;

/** @type {Handlers["jump"]} */
export async function jump({ tabId, sentence }) {
  const { many } = await shownState(tabId);
  const item = many?.items.find(({ id }) => id === sentence.document);
  if (item?.tabId === undefined) return jumpTo(tabId, sentence);

  const tab = await chrome.tabs.get(item.tabId).catch(() => undefined);
  if (tab && addressOf(tab) === addressOf(item)) {
    await chrome.tabs.update(item.tabId, { active: true });
    // A result's title comes as a sentence without text.
    return !sentence.text || jumpTo(item.tabId, sentence);
  }
  const { windowId } = await chrome.tabs.get(tabId);
  return Boolean(sentence.link && (await chrome.tabs.create({ url: sentence.link, windowId })));
}

/** @type {Handlers["mark"]} */
export async function mark({ tabId, marking, percent }) {
  await update(tabId, percent ? { marking, skimPercent: percent } : { marking });
  if (!(await repaint(tabId))) throw new Problem("not-marked");
}

/**
 * Needs no kept state, since the marks in a page may outlast it.
 * @param {number} tabId
 */
export async function unmark(tabId) {
  await update(tabId, { marking: "none" });
  await run(tabId, "marks", () => clearHighlights(tabId));
}

/**
 * Makes the page's marks agree with the tab's state. Where that fails, marking is turned off.
 * @param {number} tabId
 * @returns {Promise<boolean>} False if none of the sentences was found.
 */
export async function repaint(tabId) {
  let marked = true;
  /** @param {AbortSignal} signal */
  const turnOff = (signal) => Promise.all([update(tabId, { marking: "none" }, signal), clearHighlights(tabId)]);
  await run(
    tabId,
    "marks",
    async (signal) => {
      const state = await shownState(tabId);
      if (state.marking !== "highlight" && state.marking !== "skim") return clearHighlights(tabId);
      const found = await (state.marking === "skim" ? paintSkim(tabId, state, signal) : paintSummary(tabId, state));
      marked = found.includes(true) || signal.aborted;
      if (!marked) await turnOff(signal);
    },
    (error, signal) => turnOff(signal).then(() => Promise.reject(error)),
  );
  return marked;
}

/**
 * @param {number} tabId
 * @param {TabState} state
 */
function paintSummary(tabId, { summary }) {
  return highlight(tabId, [...(summary?.sentences ?? []), ...(summary?.outline ?? [])]);
}

/**
 * @param {number} tabId
 * @param {TabState} state
 * @param {AbortSignal} signal
 */
async function paintSkim(tabId, state, signal) {
  const percent = state.skimPercent ?? DEFAULT_SKIM_PERCENT;
  if (!state.skimPercent) await update(tabId, { skimPercent: percent }, signal);
  const { language, ...options } = state.choices;
  const [backend, document] = await Promise.all([connect(), sourceOf(tabId, state)]);
  const { sentences } = await backend.ask("summary", { document, ...options, length: { percent } }, signal);
  return skim(tabId, sentences);
}
