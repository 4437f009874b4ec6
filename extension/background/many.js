/** Runs the digest of a results page, or of a window's tabs, as a part of the tab's state. */

/** @import { Search } from "../shared/api/types.js" */
/** @import { DigestState } from "../shared/digest.js" */
import { failureOf } from "../shared/api/problem.js";
import { loadCategories } from "../shared/settings/categories.js";
import { preferences } from "../shared/settings/preferences.js";
import { connect } from "../shared/backend.js";
import { advance } from "./digest/job.js";
import { resultsState, tabsState, withFiling, withOptions, withPagesAsked } from "./digest/state.js";
import { run } from "./jobs.js";
import { shownState, update } from "./tab-state.js";

/**
 * The extension's requests leave from the ordinary profile, so a private window's results are never read unasked.
 * @param {chrome.tabs.Tab} tab
 * @param {Search} search
 */
export function ofResults(tab, search) {
  return resultsState({ ...search, listed: search.listed && !tab.incognito });
}

/**
 * @param {chrome.tabs.Tab} tab
 * @param {DigestState} [earlier]
 */
export async function ofOpenTabs({ windowId }, earlier) {
  return tabsState(await chrome.tabs.query({ windowId }), earlier);
}

/** @param {number} tabId */
export function readPages(tabId) {
  return carryOn(tabId, withPagesAsked);
}

/**
 * Does whatever is left to do, and digests again if the options or the categories have changed.
 * @param {number} tabId
 * @param {(many: DigestState) => DigestState} [change]
 */
export function carryOn(tabId, change = (many) => many) {
  return run(
    tabId,
    "digest",
    async (signal) => {
      const { many, choices } = await shownState(tabId);
      if (!many) return;
      const [backend, { clustering }, categories] = await Promise.all([
        connect(),
        preferences.load(),
        loadCategories(),
      ]);
      const options = {
        length: choices.length,
        method: choices.method,
        clustering,
        categories: categories.map(({ name, examples }) => ({ name, examples })),
      };
      await advance(withOptions(change(many), options), {
        ask: backend.ask,
        publish: (next) => update(tabId, { many: withFiling(next, categories) }, signal),
        options,
        signal,
      });
      const categoriesChanged = JSON.stringify(await loadCategories()) !== JSON.stringify(categories);
      if (categoriesChanged && !signal.aborted) carryOn(tabId);
    },
    (error, signal) => update(tabId, { phase: "failed", failure: failureOf(error) }, signal),
  );
}
