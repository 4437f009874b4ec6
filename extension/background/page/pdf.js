import { LARGEST_FILE_BYTES } from "../../shared/api/base64.js";
import { Problem } from "../../shared/api/problem.js";
import { sourceFrom } from "../fetch/body.js";

const TIMEOUT_MS = 120_000;
const AS_THE_TAB = /** @type {const} */ ({ credentials: "include", cache: "force-cache" });
/** The extension has the ordinary profile's cookies and cache, which a private window must not touch. */
const TRACELESS = /** @type {const} */ ({ credentials: "omit", cache: "no-store" });

/**
 * Firefox lets nothing into its viewer, so there only the tab's icon, address and title tell.
 * @param {chrome.tabs.Tab} tab
 */
export function looksLikePdf({ url, title, favIconUrl }) {
  return /^https?:.*pdf/i.test(`${url} ${title} ${favIconUrl}`);
}

/**
 * The file that a tab shows. A PDF viewer gives none of it away, so it is taken from the cache or fetched again.
 * The user opened this address, so it may be on their own network.
 * @param {chrome.tabs.Tab} tab
 * @param {{injectable: boolean}} viewer Where scripts may not run, the click on the button grants no fetch either.
 */
export async function readPdfTab({ url: address = "", incognito }, { injectable }) {
  const url = new URL(address);
  url.hash = "";
  if (!injectable && !(await chrome.permissions.contains({ origins: [`${url.protocol}//${url.hostname}/*`] }))) {
    throw new Problem("pdf-permission");
  }
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(url, { ...(incognito ? TRACELESS : AS_THE_TAB), signal });
    // A link that worked once may lead to a sign-in page the second time.
    if (!response.ok || response.headers.get("Content-Type")?.includes("html")) throw new Problem("pdf-unreadable");
    return { ...(await sourceFrom(response, LARGEST_FILE_BYTES)), url: url.href, content_type: "application/pdf" };
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(url.protocol === "file:" ? "file-access" : "pdf-unreadable");
  }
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
