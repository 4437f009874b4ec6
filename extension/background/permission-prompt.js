/** The browser's prompt for access to sites closes the popup, so it is the background that goes on afterwards. */

/** @import { Handlers } from "../shared/messages.js" */
import { addressOf } from "../shared/address.js";
import { dropPrompting, mayReadSites } from "../shared/permission.js";
import { readPages } from "./many.js";
import { open, requested } from "./open.js";
import { stateOf, update } from "./tab-state.js";

/** @type {Handlers["awaitPermission"]} */
export async function awaitPermission({ tabId }) {
  await update(tabId, { awaitsPermission: true });
  await chrome.storage.session.set({ prompting: tabId });
  await goOnIfAllowed();
}

/** A closed popup cannot tell of a refusal, so a grant counts only while the user is still on the page that asked. */
export async function goOnIfAllowed() {
  const tabId = await navigator.locks.request("prompting", takePromptingTab);
  const state = tabId && (await stateOf(tabId));
  if (!state || !state.awaitsPermission) return;

  await update(tabId, { awaitsPermission: false });
  const tab = await chrome.tabs.get(tabId);
  // Before the grant, the browser may have hidden the tab's address.
  if (!tab.active || (state.url && addressOf(tab) !== state.url)) return;
  if (state.many?.source === "results") readPages(tabId);
  else open({ tabId, subject: state.subject });

  const views = await chrome.runtime.getContexts({ contextTypes: ["POPUP", "SIDE_PANEL"] });
  if (views.length) return;
  if (state.subject.kind === "link") requested.set(tabId, state.subject);
  // Where the browser refuses, the result waits for the next press of the button.
  await chrome.action.openPopup({ windowId: tab.windowId }).catch(() => {});
}

async function takePromptingTab() {
  const [allowed, { prompting }] = await Promise.all([mayReadSites(), chrome.storage.session.get("prompting")]);
  if (!allowed || typeof prompting !== "number") return;
  await dropPrompting();
  return prompting;
}
