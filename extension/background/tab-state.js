/** @import { StateChanged, TabState } from "../shared/messages.js" */
import { addressOf } from "../shared/address.js";
import { Problem } from "../shared/api/problem.js";
import { recall, remember } from "./store.js";

/**
 * @param {number} tabId
 * @returns {Promise<TabState | undefined>}
 */
export function stateOf(tabId) {
  return recall(tabId, "state");
}

/**
 * The tab, with its state unless that is of a page that it showed before.
 * @param {number} tabId
 */
export async function tabAndState(tabId) {
  const [tab, kept] = await Promise.all([chrome.tabs.get(tabId), stateOf(tabId)]);
  return { tab, state: kept?.url === addressOf(tab) ? kept : undefined };
}

/**
 * For a request that makes sense only of a tab that was summarized.
 * @param {number} tabId
 */
export async function shownState(tabId) {
  const state = await stateOf(tabId);
  if (!state) throw new Problem("forgotten");
  return state;
}

/**
 * Shows the state in every open view, and keeps it for those that open later.
 * @param {number} tabId
 * @param {TabState} state
 */
export function publish(tabId, state) {
  /** @type {StateChanged} */
  const message = { type: "stateChanged", tabId, state: forViews(state) };
  // Sending fails whenever no view is open.
  chrome.runtime.sendMessage(message).catch(() => {});
  remember(tabId, "state", state);
}

/**
 * @param {number} tabId
 * @param {Partial<TabState>} changes
 * @param {AbortSignal} [signal] Of the job that brings the changes, which count for nothing once it is superseded.
 */
export async function update(tabId, changes, signal) {
  await navigator.locks.request(`state:${tabId}`, async () => {
    const state = await stateOf(tabId);
    if (state && !signal?.aborted) publish(tabId, { ...state, ...changes });
  });
}

/**
 * Views have no use for the full text of each result.
 * @param {TabState} state
 * @returns {TabState}
 */
export function forViews(state) {
  if (!state.many) return state;
  return { ...state, many: { ...state.many, items: state.many.items.map(({ blocks, ...item }) => item) } };
}
