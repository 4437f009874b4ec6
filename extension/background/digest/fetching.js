/** Gets the pages of results and tabs side by side. One that fails gets a reason, and never stops the rest. */

/** @import { Notice, Source } from "../../shared/api/types.js" */
/** @import { Item } from "../../shared/digest.js" */
import { Problem } from "../../shared/api/problem.js";
import { fetchDocument } from "../fetch/fetcher.js";
import { captureTab, describeTab } from "./tabs.js";

/** @typedef {{id: string, document: Source, notices?: Notice[]}} FetchedPage */

const AT_ONCE = 8;
/** An engine that gets all its redirects asked for at once may take the user for a robot. */
const OPAQUE_AT_ONCE = 2;
/** After this long without a new page, those that are in no longer wait for the rest. */
const PATIENCE_MS = 1500;
/** A request to the backend may be 100 MB, and it also holds the pages that were read before. */
const BATCH_CHARACTERS = 20_000_000;
const LARGEST_PAGE_CHARACTERS = 75_000_000;

/**
 * Yields the pages in as few batches as it can, usually one, since each batch costs a digest of all pages so far.
 * @param {Item[]} items
 * @param {AbortSignal} jobSignal
 * @param {(item: Item) => void} onChange Gets each item once it is fetched or has failed.
 * @returns {AsyncGenerator<FetchedPage[]>}
 */
export async function* fetchInBatches(items, jobSignal, onChange) {
  const stopped = new AbortController();
  const signal = AbortSignal.any([jobSignal, stopped.signal]);
  /** @type {FetchedPage[]} */
  const waiting = [];
  let finished = false;
  let wake = () => {};

  /** @param {Item[]} queue */
  async function drain(queue) {
    for (let next; (next = queue.shift());) {
      const { item, page } = await fetchItem(next, signal);
      signal.throwIfAborted();
      onChange(item);
      if (page) waiting.push(page);
      wake();
    }
  }

  const [direct, opaque] = [items.filter((item) => !item.opaque), items.filter((item) => item.opaque)];
  const lanes = Promise.all([...Array(AT_ONCE).fill(direct), ...Array(OPAQUE_AT_ONCE).fill(opaque)].map(drain));
  Promise.allSettled([lanes]).then(() => {
    finished = true;
    wake();
  });
  try {
    while (!finished) {
      const stalled = await new Promise((resolve) => {
        wake = () => resolve(false);
        setTimeout(resolve, PATIENCE_MS, true);
      });
      if (waiting.length && (stalled || sizeOf(waiting) > BATCH_CHARACTERS)) yield takeBatch(waiting);
    }
    await lanes;
    while (waiting.length) yield takeBatch(waiting);
  } finally {
    stopped.abort();
  }
}

/**
 * @param {Item} item
 * @param {AbortSignal} signal
 * @returns {Promise<{item: Item, page?: FetchedPage}>}
 */
async function fetchItem(item, signal) {
  const { id, tabId, url } = item;
  if (tabId !== undefined) item = { ...item, ...(await describeTab(tabId)) };
  try {
    const taken = tabId === undefined ? { document: await fetchDocument(url ?? "", signal) } : await captureTab(tabId);
    const page = { ...taken, id };
    if (sizeOf([page]) > LARGEST_PAGE_CHARACTERS) throw new Problem("too-large");
    return { item: { ...item, status: "fetched" }, page };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { item: { ...item, status: "failed", reason: error.code } };
  }
}

/**
 * Takes as many from the front as fit in a request, and at least one.
 * @param {FetchedPage[]} pages
 */
function takeBatch(pages) {
  let count = 1;
  while (count < pages.length && sizeOf(pages.slice(0, count + 1)) <= BATCH_CHARACTERS) count++;
  return pages.splice(0, count);
}

/** @param {FetchedPage[]} pages */
function sizeOf(pages) {
  return pages.reduce((sum, { document: { html, data } }) => sum + (html ?? data ?? "").length, 0);
}
