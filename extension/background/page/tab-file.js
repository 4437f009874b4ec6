/** Fetches the file behind a tab whose viewer gives none of its text away. */
import { LARGEST_FILE_BYTES } from "../../shared/api/base64.js";
import { sourceFrom } from "../fetch/body.js";
import { whileUnblocked } from "../fetch/private-redirects.js";

const TIMEOUT_MS = 120_000;
/** The extension has the ordinary profile's cookies and cache, which a private window must not touch. */
const TRACELESS = /** @type {const} */ ({ credentials: "omit", cache: "no-store" });

/**
 * The user opened this address, so it gets their cookies, and it may be on their own network.
 * @param {string} url
 * @param {{incognito: boolean, cache: RequestCache}} options
 * @returns The file's bytes as base64, or undefined if the site refuses or answers with a page, as for signing in.
 * @throws {TypeError} If the browser could not or would not make the request.
 */
export async function fetchTabFile(url, { incognito, cache }) {
  const manner = incognito ? TRACELESS : { credentials: /** @type {const} */ ("include"), cache };
  const response = await whileUnblocked(url, () => fetch(url, { ...manner, signal: AbortSignal.timeout(TIMEOUT_MS) }));
  if (!response.ok || response.headers.get("Content-Type")?.includes("html")) return undefined;
  return (await sourceFrom(response, LARGEST_FILE_BYTES)).data;
}
