/** Fetches a page that the user has not opened, without cookies or referrer, and only from the public web. */
/** @import { Source } from "../../shared/api/types.js" */
import { Problem } from "../../shared/api/problem.js";
import { refusalOf } from "./address.js";
import { sourceFrom } from "./body.js";
import { STAND_IN, whileBlocked } from "./private-redirects.js";
import { mayReadSites } from "../../shared/permission.js";

const TIMEOUT_MS = 12_000;
const LARGEST_PAGE_BYTES = 8_000_000;
const LARGEST_FILE_BYTES = 25_000_000;
const LARGEST_STUB_BASE64 = 4000;
const REFRESH = /<meta[^>]+content=["']?[01]\s*;\s*url=["']?([^"'>\s]+)/i;
const SIGN_IN = /\/((wp-|service)?log[-_]?[io]n|sign[-_]?in|authorize|authwall)(\.\w+|\/)?$/i;
const PAGE_TYPE = /^(text\/(html|plain|markdown)|application\/xhtml\+xml)/i;
const FILE_TYPE = /^(application\/(pdf|x-pdf|.*wordprocessingml)|(application|binary)\/octet-stream)/i;

/**
 * @param {string} url
 * @param {AbortSignal} [signal]
 * @returns {Promise<Source>} With the address at which any redirects ended.
 */
export async function fetchDocument(url, signal) {
  const source = await fetchPublic(url, signal);
  const onward = refreshTarget(source);
  return onward ? fetchPublic(onward, signal) : source;
}

/**
 * @param {string} url
 * @param {AbortSignal} [signal]
 */
async function fetchPublic(url, signal) {
  refuseUnlessPublic(url);
  if (!(await mayReadSites())) throw new Problem("needs-permission");
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const finished = new AbortController();
  try {
    const response = await whileBlocked(() =>
      fetch(url, {
        credentials: "omit",
        referrerPolicy: "no-referrer",
        // The cache would keep a trace of the visit, even of one made from a private window.
        cache: "no-store",
        headers: { Accept: "text/html, application/xhtml+xml, application/pdf;q=0.9, */*;q=0.5" },
        signal: AbortSignal.any([timeout, finished.signal, ...(signal ? [signal] : [])]),
      }),
    );
    if (response.url === STAND_IN) throw new Problem("private-address");
    refuseUnlessPublic(response.url);
    if (isSignIn(response.url) && !isSignIn(url)) throw new Problem("sign-in");
    return await read(response);
  } catch (error) {
    signal?.throwIfAborted();
    throw error instanceof Problem ? error : new Problem(timeout.aborted ? "slow" : "unreachable");
  } finally {
    // A body that was refused would go on downloading.
    finished.abort();
  }
}

/**
 * Where a page that is nothing but a redirect leads. The links of some engines, such as Sogou's, are of this kind.
 * @param {Source} source
 */
function refreshTarget({ url, data = "", content_type }) {
  if (data.length > LARGEST_STUB_BASE64 || !content_type?.includes("html")) return;
  const target = REFRESH.exec(atob(data))?.[1];
  return target && URL.parse(target.replaceAll("&amp;", "&"), url ?? undefined)?.href;
}

/** @param {string} url */
function isSignIn(url) {
  return SIGN_IN.test(new URL(url).pathname);
}

/** @param {string} url */
function refuseUnlessPublic(url) {
  const refusal = refusalOf(url);
  if (refusal) throw new Problem(refusal);
}

/** @param {Response} response */
function read(response) {
  if (response.status === 404 || response.status === 410) throw new Problem("missing");
  if (!response.ok) throw new Problem(response.status >= 500 && response.status < 600 ? "unreachable" : "blocked");
  const type = response.headers.get("Content-Type") ?? "text/html";
  if (PAGE_TYPE.test(type)) return sourceFrom(response, LARGEST_PAGE_BYTES);
  if (FILE_TYPE.test(type)) return sourceFrom(response, LARGEST_FILE_BYTES);
  throw new Problem("unsupported-type");
}
