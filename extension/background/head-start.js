/**
 * A popup takes about as long to load as a page takes to be summarized, so the two are done side by side.
 * No event tells of the click, but Chromium shows its worker the request for the popup's own document.
 */

/** @import { Handlers } from "../shared/messages.js" */
import { open, openedState } from "./open.js";
import { publish, stateOf } from "./tab-state.js";

const POPUP_PATH = "/ui/popup.html";

/** @type {Promise<number | undefined> | undefined} The tab that was opened ahead of the popup now loading. */
let started;

/**
 * Every other request passes the worker by.
 * @param {any} install The worker's event, which the types of a window lack.
 */
export function watchForPopup(install) {
  const routes = [
    { condition: { urlPattern: { pathname: POPUP_PATH } }, source: "fetch-event" },
    { condition: { urlPattern: {} }, source: "network" },
  ];
  install.waitUntil(install.addRoutes(routes).catch(console.error));
}

/** @param {any} fetching */
export function onRequest({ request }) {
  if (request.mode !== "navigate" || new URL(request.url).pathname !== POPUP_PATH) return;
  started = chrome.tabs.query({ active: true, lastFocusedWindow: true }).then(([tab]) => {
    // The address is hidden until the tab may be read, which in a private window comes later.
    if (tab?.id === undefined || !tab.url) return undefined;
    open({ tabId: tab.id });
    return tab.id;
  });
}

/** @type {Handlers["openPopup"]} */
export async function openPopup({ tabId }) {
  const ahead = started;
  started = undefined;
  if ((await ahead) !== tabId) return open({ tabId });
  // The popup was not listening yet when this was first said.
  const state = await stateOf(tabId);
  if (state?.phase === "starting") publish(tabId, state);
  return openedState(tabId);
}
