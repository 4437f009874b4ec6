/** Reads results and tabs side by side. One that fails gets a reason, and never stops the rest. */
/** @import { Notice, Source } from "../../shared/api/types.js" */
/** @import { Item, Job } from "../../shared/digest.js" */
import { Problem } from "../../shared/api/problem.js";
import { fetchDocument } from "../fetch/fetcher.js";
import { captureTab, describeTab } from "./tabs.js";

const AT_ONCE = 8;
/** An engine that gets all its redirects asked for at once may take the user for a robot. */
const OPAQUE_AT_ONCE = 2;

/** The backend's codes for a document that it cannot use, as reasons. */
const REASONS = new Map([
  ["consent-wall", "consent-wall"],
  ["text-too-long", "too-large"],
  ["request-too-large", "too-large"],
  ["unsupported-type", "unsupported-type"],
]);
const PARTLY_READ = ["unread-frame", "truncated-file", "scanned-pages", "damaged-pages", "embedded-text"];

/**
 * @param {Item[]} items
 * @param {string} query
 * @param {Job} job
 * @param {(item: Item) => void} onRead Gets each item once it is read or has failed.
 */
export async function readItems(items, query, job, onRead) {
  const failed = new AbortController();
  const signal = AbortSignal.any([job.signal, failed.signal]);

  /** @param {Item[]} queue */
  async function drain(queue) {
    for (let item; (item = queue.shift());) {
      const read = await readItem(item, query, { ...job, signal });
      signal.throwIfAborted();
      onRead(read);
    }
  }

  const [direct, opaque] = [items.filter((item) => !item.opaque), items.filter((item) => item.opaque)];
  const lanes = [...Array(AT_ONCE).fill(direct), ...Array(OPAQUE_AT_ONCE).fill(opaque)];
  await Promise.all(lanes.map(drain)).finally(() => failed.abort());
}

/**
 * @param {Item} item
 * @param {string} query
 * @param {Job} job
 * @returns {Promise<Item>}
 */
async function readItem(item, query, { ask, signal }) {
  if (item.tabId !== undefined) item = { ...item, ...(await describeTab(item.tabId)) };
  /** @type {(reason: string) => Item} */
  const failure = (reason) => ({ ...item, status: "failed", reason });

  /** @type {{document: Source, notices?: Notice[]}} */
  let taken;
  try {
    const { tabId, url } = item;
    taken = tabId === undefined ? { document: await fetchDocument(url ?? "", signal) } : await captureTab(tabId);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return failure(error.code);
  }
  try {
    const request = { document: taken.document, query, length: /** @type {const} */ ("very-brief"), blocks: true };
    const { blocks, ...summary } = await ask("summary", request, signal);
    const codes = [...(taken.notices ?? []), ...summary.notices].map((notice) => notice.code);
    if (codes.includes("consent-wall")) return failure("consent-wall");
    if (!summary.sentences.length) return failure("no-text");
    const reason = codes.includes("paywall")
      ? "paywall"
      : PARTLY_READ.some((code) => codes.includes(code))
        ? "partial"
        : undefined;
    return { ...item, url: taken.document.url ?? item.url, opaque: false, status: "read", reason, summary, blocks };
  } catch (error) {
    // Without a backend nothing else can be read either.
    if (!(error instanceof Problem) || error.code === "not-running") throw error;
    return failure(REASONS.get(error.code) ?? "no-text");
  }
}
