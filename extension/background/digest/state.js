/** Where a digest starts, and what the user's actions make of it. `advance` in job.js does the rest. */
/** @import { Search, Source } from "../../shared/api/types.js" */
/** @import { DigestState, Item, Job } from "../../shared/digest.js" */
/** @import { SavedCategory } from "../../shared/settings/categories.js" */
import { addressOf } from "../../shared/address.js";
import { mayRetry } from "../../shared/retry.js";
import { isAsleep } from "./tabs.js";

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
 * @param {DigestState} [earlier] It is returned if the tabs are the same, and else what it has read of them is kept.
 * @returns {DigestState}
 */
export function tabsState(tabs, earlier) {
  const kept = tabs.map((tab) => earlier?.items.find((item) => stillDescribes(item, tab)));
  if (earlier?.items.length === tabs.length && earlier.items.every((item, index) => item === kept[index])) {
    return earlier;
  }
  /** @type {Item[]} */
  const items = tabs.map(({ id, url = null, title = "" }, index) => {
    return { tabId: id, url, title, snippet: "", status: "unread", ...kept[index], id: String(index + 1) };
  });
  return {
    source: "tabs",
    query: "",
    listed: false,
    phase: "awaiting-permission",
    items,
    digest: null,
    current: false,
  };
}

/**
 * @param {Item} item
 * @param {chrome.tabs.Tab} tab
 */
function stillDescribes(item, tab) {
  const hasWoken = item.reason === "unloaded" && !isAsleep(tab);
  return item.tabId === tab.id && addressOf(item) === addressOf(tab) && !hasWoken;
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
 * Notes on each item what the user has said of its category, which holds whatever the backend finds.
 * @param {DigestState} state
 * @param {SavedCategory[]} categories
 * @returns {DigestState}
 */
export function withFiling(state, categories) {
  const items = state.items.map((item) => ({
    ...item,
    filed: categories.find(({ examples }) => examples.some(({ url }) => url && url === item.url))?.name,
    excludedFrom: categories.filter(({ excluded }) => excluded?.includes(item.url ?? "")).map(({ name }) => name),
  }));
  return { ...state, items };
}

/**
 * The most that is known of an item: its page if that was read, or else its title and snippet.
 * @param {Item} item
 * @returns {Source}
 */
export function sourceOf({ url, title, snippet, date, opaque, site, blocks }) {
  return { url, title, snippet, date, site: opaque ? site : undefined, blocks };
}
