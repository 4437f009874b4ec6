/** Takes a digest from its snippets to its full pages. All progress is in the state, so any call can resume it. */

/** @import { Digest } from "../../shared/api/types.js" */
/** @import { DigestState, Item, Job } from "../../shared/digest.js" */
/** @import { FetchedPage } from "./fetching.js" */
import { mayReadSites } from "../../shared/permission.js";
import { fetchInBatches } from "./fetching.js";
import { sourceOf } from "./state.js";

/** The backend's codes for a page that is not the one that was asked for. */
const WALLS = ["consent-wall", "bot-wall", "needs-browser", "page-not-found"];
const TOO_LARGE = ["text-too-long", "page-too-large", "file-too-complex"];
const UNREADABLE_FILE = ["unsupported-type", "damaged-file", "encrypted-file"];
const PARTLY_READ = [
  "unread-frame",
  "partly-drawn",
  "truncated-file",
  "scanned-pages",
  "damaged-pages",
  "embedded-text",
];

/**
 * Does whatever is left to do, and publishes each change.
 * @param {DigestState} state
 * @param {Job} job
 */
export async function advance(state, job) {
  /** @param {Partial<DigestState>} change */
  function update(change) {
    job.signal.throwIfAborted();
    state = { ...state, ...change };
    job.publish(state);
  }

  /** @param {Item} changed */
  function updateItem(changed) {
    update({ items: state.items.map((item) => (item.id === changed.id ? changed : item)) });
  }

  /** @param {FetchedPage[]} pages New ones, which the backend reads in the same request. */
  async function digestWith(pages) {
    const digest = await digestOf(state, pages, job);
    const items = state.items.map((item) => {
      const page = pages.find(({ id }) => id === item.id);
      const document = digest?.documents.find(({ id }) => id === item.id);
      return page && document ? afterReading(item, page, document) : item;
    });
    // The items hold the blocks.
    const documents = digest?.documents.map((document) => ({ ...document, blocks: undefined })) ?? [];
    update({ items, digest: digest && { ...digest, documents }, current: true });
  }

  const wanted = state.phase === "snippets" ? state.listed : state.phase !== "done";
  const reading = wanted && (await mayReadSites());
  // The permission may have been withdrawn while the work was stopped.
  update({ phase: reading ? "reading" : state.phase === "reading" ? "awaiting-permission" : state.phase });

  if (reading) {
    if (state.source === "results" && !state.digest) await digestWith([]);
    const unread = state.items.filter(({ status }) => status === "unread" || status === "fetched");
    for await (const pages of fetchInBatches(unread, job.signal, updateItem)) await digestWith(pages);
  }
  if (!state.current) await digestWith([]);
  if (reading) update({ phase: "done" });
}

/**
 * @param {DigestState} state
 * @param {FetchedPage[]} pages
 * @param {Job} job
 */
async function digestOf({ source, items, query }, pages, { ask, options, signal }) {
  const documents = items.flatMap((item) => {
    const page = pages.find(({ id }) => id === item.id);
    if (page) return [{ ...sourceOf(item), site: undefined, ...page.document, id: item.id }];
    return source === "results" || item.status === "read" ? [{ ...sourceOf(item), id: item.id }] : [];
  });
  return documents.length ? ask("digest", { ...options, documents, query, blocks: pages.length > 0 }, signal) : null;
}

/**
 * The item as read, or as failed with the reason, going by what the backend made of its page.
 * @param {Item} item
 * @param {FetchedPage} page
 * @param {Digest["documents"][number]} document
 * @returns {Item}
 */
function afterReading(item, page, document) {
  const notices = [...(page.notices ?? []), ...("error" in document ? [document.error] : document.notices)];
  /** @param {string[]} codes */
  const found = (codes) => notices.find(({ code }) => codes.includes(code))?.code;
  if ("error" in document || found(["snippet-only", ...WALLS])) {
    const ofFile = (found(TOO_LARGE) && "too-large") ?? (found(UNREADABLE_FILE) && "unsupported-type");
    return { ...item, status: "failed", reason: found(WALLS) ?? ofFile ?? "no-text" };
  }
  const reason = found(["paywall"]) ?? (found(PARTLY_READ) && "partial");
  const url = page.document.url ?? item.url;
  return { ...item, url, opaque: false, status: "read", reason, blocks: document.blocks };
}
