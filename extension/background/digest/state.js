/** Where a digest starts, and what the user's actions make of it. `advance` in job.js does the rest. */
/** @import { Search, Source } from "../../api/types.js" */
/** @import { DigestState, Item } from "./types.js" */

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
 * The user asked for the full pages.
 * @param {DigestState} state
 * @returns {DigestState}
 */
export function withPagesAsked(state) {
  return state.phase === "snippets" ? { ...state, phase: "awaiting-permission" } : state;
}

/**
 * The options changed. The old digest stays on show until the new one is made, from the pages already read.
 * @param {DigestState} state
 * @returns {DigestState}
 */
export function withoutDigest(state) {
  return { ...state, current: false };
}

/**
 * The most that is known of an item: its page if that was read, or else its title and snippet.
 * @param {Item} item
 * @returns {Source}
 */
export function sourceOf({ url, title, snippet, date, blocks }) {
  return { url, title, snippet, date, blocks };
}
