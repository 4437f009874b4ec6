/** Open tabs as documents. They are read as they stand: none is woken, and no page is fetched again. */
import { Problem } from "../../shared/api/problem.js";
import { capture } from "../page/client.js";

/** A tab that shows a dialog, or whose script is stuck, never answers. */
const TIMEOUT_MS = 10_000;

/**
 * The browser tells a tab's address and title only once the permission is given, which may be after it was listed.
 * @param {number} tabId
 */
export async function describeTab(tabId) {
  const tab = await chrome.tabs.get(tabId).catch(() => undefined);
  return tab?.url ? { url: tab.url, title: tab.title ?? "" } : {};
}

/** @param {number} tabId */
export async function captureTab(tabId) {
  const tab = await chrome.tabs.get(tabId).catch(() => undefined);
  if (!tab || isAsleep(tab)) throw new Problem("unloaded");
  /** @type {Promise<never>} */
  const timeout = new Promise((_, reject) => setTimeout(reject, TIMEOUT_MS, new Problem("slow")));
  return Promise.race([capture(tab, "page"), timeout]);
}

/** @param {chrome.tabs.Tab} tab */
export function isAsleep({ discarded, frozen, status }) {
  return discarded || frozen || status === "unloaded";
}
