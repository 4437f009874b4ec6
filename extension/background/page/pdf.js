/** A PDF in a tab. */
import { Problem } from "../../shared/api/problem.js";
import { fetchTabFile } from "./tab-file.js";

/** Adobe Acrobat's extension, and others like it, put their own origin before the file's address. */
const VIEWER_EXTENSION = /^chrome-extension:\/\/[a-p]{32}\/(?=https?:\/\/|file:\/\/)/;

/**
 * For a viewer that lets no script in, where only the tab's icon, address and title tell.
 * @param {chrome.tabs.Tab} tab
 */
export function looksLikePdf({ url = "", title, favIconUrl }) {
  return VIEWER_EXTENSION.test(url) || /^https?:.*pdf/i.test(`${url} ${title} ${favIconUrl}`);
}

/**
 * The file that a tab shows, taken from the cache or fetched again.
 * @param {chrome.tabs.Tab} tab
 * @param {{injectable: boolean}} viewer Where scripts may not run, the click on the button grants no fetch either.
 */
export async function readPdfTab({ url: address = "", incognito }, { injectable }) {
  const url = new URL(address.replace(VIEWER_EXTENSION, ""));
  url.hash = "";
  const isLocal = url.protocol === "file:";
  if (!injectable && !(await chrome.permissions.contains({ origins: [`${url.protocol}//${url.hostname}/*`] }))) {
    throw new Problem(isLocal ? "file-access" : "pdf-permission");
  }
  const data = await fetchTabFile(url.href, { incognito, cache: "force-cache" }).catch((error) => {
    if (error instanceof Problem) throw error;
  });
  if (!data) throw new Problem(isLocal ? "file-access" : "pdf-unreadable");
  return { url: url.href, data, content_type: "application/pdf" };
}

/**
 * @param {number} tabId
 * @param {string} link With a `#page=` fragment.
 */
export async function turnToPage(tabId, link) {
  /** Chromium's viewer reads the fragment only as it loads. */
  const reloadAt = (/** @type {string} */ link) => {
    if (!link.startsWith(`${location.href.split("#")[0]}#`)) return false;
    location.replace(link);
    location.reload();
    return true;
  };
  const [top] = await chrome.scripting
    .executeScript({ target: { tabId }, func: reloadAt, args: [link] })
    .catch(() => []);
  if (!top?.result) await chrome.tabs.update(tabId, { url: link });
}
