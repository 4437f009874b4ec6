import { requested } from "./open.js";

const ENTRIES = /** @type {const} */ ({
  page: "summarizePage",
  selection: "summarizeSelection",
  link: "summarizeLink",
});

export async function createMenus() {
  await chrome.contextMenus.removeAll();
  for (const [id, message] of Object.entries(ENTRIES)) {
    const context = /** @type {keyof typeof ENTRIES} */ (id);
    const webLinks = context === "link" && { targetUrlPatterns: ["http://*/*", "https://*/*"] };
    chrome.contextMenus.create({ id, title: chrome.i18n.getMessage(message), contexts: [context], ...webLinks });
  }
}

/**
 * Firefox opens a popup only while it is handling the click, so nothing here may wait.
 * @param {chrome.contextMenus.OnClickData} click
 * @param {chrome.tabs.Tab} [tab]
 */
export function onMenuClicked({ menuItemId, linkUrl = "", selectionText: text }, tab) {
  if (tab?.id === undefined) return;
  const kind = /** @type {keyof typeof ENTRIES} */ (menuItemId);
  requested.set(tab.id, kind === "link" ? { kind, url: linkUrl } : kind === "selection" ? { kind, text } : { kind });
  chrome.action.openPopup({ windowId: tab.windowId });
}
