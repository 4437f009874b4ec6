/** The browser's prompt for access to sites closes the popup, so it is the background that goes on afterwards. */

/** @import { Handlers } from "../messages.js" */
import { mayReadSites } from "./fetch/permission.js";
import { readPages } from "./many.js";
import { open, requested } from "./open.js";
import { stateOf, update } from "./tab-state.js";

/** @type {Handlers["awaitPermission"]} */
export async function awaitPermission({ tabId }) {
  await update(tabId, { awaitsPermission: true });
  await chrome.storage.session.set({ prompting: tabId });
  await goOnIfAllowed();
}

export async function goOnIfAllowed() {
  const tabId = await navigator.locks.request("prompting", takePromptingTab);
  const state = tabId && (await stateOf(tabId));
  if (!state || !state.awaitsPermission) return;

  await update(tabId, { awaitsPermission: false });
  if (state.many?.source === "results") readPages(tabId);
  else open({ tabId, subject: state.subject });

  const { active, windowId } = await chrome.tabs.get(tabId);
  const views = await chrome.runtime.getContexts({ contextTypes: ["POPUP", "SIDE_PANEL"] });
  if (!active || views.length) return;
  if (state.subject.kind === "link") requested.set(tabId, state.subject);
  // Where the browser refuses, the result waits for the next press of the button.
  await chrome.action.openPopup({ windowId }).catch(() => {});
}

async function takePromptingTab() {
  const [allowed, { prompting }] = await Promise.all([mayReadSites(), chrome.storage.session.get("prompting")]);
  if (!allowed || typeof prompting !== "number") return;
  await chrome.storage.session.remove("prompting");
  return prompting;
}
