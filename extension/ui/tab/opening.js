/** Loads ahead of the popup's views and waits for none of them, so the page is being read while they load. */

import { send } from "../send.js";

export const activeTab = chrome.tabs.query({ active: true, currentWindow: true }).then(([tab]) => tab);
export const firstState = activeTab.then((tab) => send("open", { tabId: tab.id ?? chrome.tabs.TAB_ID_NONE }));
