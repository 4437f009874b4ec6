import { Problem } from "../api/problem.js";
import { sourceFrom } from "../background/fetch/body.js";

/** Base64 makes this 93 MB, and the backend takes 100. */
const LARGEST_BYTES = 70_000_000;
const TIMEOUT_MS = 120_000;

/**
 * The file that a tab shows. A PDF viewer gives none of it away, so it is taken from the cache or fetched again.
 * The user opened this address, so cookies go along and it may be a private one.
 * @param {string} address
 * @param {{injectable: boolean}} tab Where scripts may not run, the click on the button grants no fetch either.
 */
export async function readPdfTab(address, { injectable }) {
  const url = new URL(address);
  url.hash = "";
  if (!injectable && !(await chrome.permissions.contains({ origins: [`${url.protocol}//${url.hostname}/*`] }))) {
    throw new Problem("pdf-permission");
  }
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(url, { credentials: "include", cache: "force-cache", signal });
    // A link that worked once may lead to a sign-in page the second time.
    if (!response.ok || response.headers.get("Content-Type")?.includes("html")) throw new Problem("pdf-unreadable");
    return { ...(await sourceFrom(response, LARGEST_BYTES)), url: url.href, content_type: "application/pdf" };
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(url.protocol === "file:" ? "file-access" : "pdf-unreadable");
  }
}
