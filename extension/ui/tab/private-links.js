/** @import { Session } from "./session.js" */

const MIDDLE_BUTTON = 1;

/**
 * In Chromium a private window's popup and panel belong to the ordinary profile. Left to the browser, their links
 * would open in an ordinary window, with its cookies and its history.
 * @param {Session} session
 */
export function keepLinksPrivate(session) {
  /** @param {MouseEvent} event */
  const follow = (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href]");
    if (!session.tab?.incognito || !(link instanceof HTMLAnchorElement) || event.defaultPrevented) return;
    // The link's menu would open it in an ordinary window too.
    event.preventDefault();
    if (event.type === "contextmenu" || event.button > MIDDLE_BUTTON) return;
    const behind = event.button === MIDDLE_BUTTON || event.ctrlKey || event.metaKey;
    chrome.tabs.create({ url: link.href, windowId: session.tab.windowId, active: !behind });
  };
  for (const type of /** @type {const} */ (["click", "auxclick", "contextmenu"])) addEventListener(type, follow);
}
