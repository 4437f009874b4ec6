/** Where a digest starts, and what the user's actions make of it. `advance` in job.js does the rest. */
/** @import { Search, Source } from "../../shared/api/types.js" */
/** @import { DigestState, Item, Job } from "../../shared/digest.js" */
import { mayRetry } from "../../shared/retry.js";

/**
 * @param {Search} search
 * @returns {DigestState}
 */
export function resultsState({ query, results, listed = false }) {
  /** @type {Item[]} */
  const items = results.map((result, index) => ({ ...result, id: String(index + 1), status: "unread" }));
  return { source: "results", query, listed, phase: "snippets", items, digest: null, current: false };
}

/**
 * @param {chrome.tabs.Tab[]} tabs
 * @returns {DigestState}
 */
export function tabsState(tabs) {
  /** @type {Item[]} */
  const items = tabs.map(({ id, url = null, title = "" }, index) => {
    return { id: String(index + 1), tabId: id, url, title, snippet: "", status: "unread" };
  });
  return { source: "tabs", query: "", listed: false, phase: "awaiting-permission", items, digest: null, current: true };
}

/**
 * The user asked for the full pages, or to try again those that failed.
 * @param {DigestState} state
 * @returns {DigestState}
 */
export function withPagesAsked(state) {
  if (state.phase !== "snippets" && !mayRetry(state)) return state;
  /** @type {Item[]} */
  const items = state.items.map((item) =>
    item.status === "failed" ? { ...item, status: "unread", reason: undefined } : item,
  );
  return { ...state, items, phase: "awaiting-permission" };
}

/**
 * Where the options have changed, the old digest stays on show until a new one is made, from the pages already read.
 * @param {DigestState} state
 * @param {Job["options"]} options
 * @returns {DigestState}
 */
export function withOptions(state, { categories = [], ...others }) {
  // The size stands for the examples, which are too long to keep with each tab.
  const sizes = categories.map(({ name, examples }) => [name, JSON.stringify(examples).length]);
  const options = JSON.stringify([others, sizes]);
  return options === state.options ? state : { ...state, options, current: false };
}

/**
 * The most that is known of an item: its page if that was read, or else its title and snippet.
 * @param {Item} item
 * @returns {Source}
 */
export function sourceOf({ url, title, snippet, date, blocks }) {
  return { url, title, snippet, date, blocks };
}
