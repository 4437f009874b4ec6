/** @import { Blocks, Source } from "../shared/api/types.js" */
/** @import { Subject, TabState } from "../shared/messages.js" */
/** @import { Capture } from "./page/client.js" */
import { capture } from "./page/client.js";
import { fetchDocument } from "./fetch/fetcher.js";
import { recall, remember } from "./store.js";

/** @typedef {Omit<Capture, "scope"> & {subject: Subject}} Reading */

/**
 * Reads the subject afresh: the tab as it is rendered, or a link's page by the rules of search results.
 * @param {chrome.tabs.Tab} tab
 * @param {Subject} subject
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reading>}
 */
export async function read(tab, subject, signal) {
  if (subject.kind === "link") return unmarked(await fetchDocument(subject.url, signal), subject);
  const reading = capture(tab, subject.kind === "tabs" ? "page" : subject.kind).then(({ scope, ...captured }) => ({
    ...captured,
    subject: { kind: scope },
  }));
  if (subject.kind !== "selection" || !subject.text) return reading;
  // The selection may be in a PDF viewer, a text box or another site's frame.
  const inPage = await reading.catch(() => undefined);
  if (inPage?.subject.kind === "selection") return inPage;
  return unmarked({ text: subject.text, url: tab.url, title: tab.title }, subject);
}

/**
 * @param {Source} document
 * @param {Subject} subject
 * @returns {Reading}
 */
function unmarked(document, subject) {
  return { document, subject, fingerprint: crypto.randomUUID(), notices: [], marking: "none" };
}

/**
 * @param {number} tabId
 * @param {string | undefined} fingerprint
 * @param {Blocks} blocks
 */
export function keepBlocks(tabId, fingerprint, blocks) {
  remember(tabId, "source", { fingerprint, blocks });
}

/**
 * The page as the backend read it, if that is still kept.
 * @param {number} tabId
 * @param {string | undefined} fingerprint
 * @returns {Promise<Source | undefined>}
 */
export async function keptSource(tabId, fingerprint) {
  const kept = await recall(tabId, "source");
  return kept && kept.fingerprint === fingerprint ? { blocks: kept.blocks } : undefined;
}

/**
 * What to send for a page that was summarized before. It is read again only if its blocks had to make room.
 * @param {number} tabId
 * @param {TabState} state
 * @returns {Promise<Source>}
 */
export async function sourceOf(tabId, { fingerprint, subject, choices }) {
  const kept = await keptSource(tabId, fingerprint);
  const source = kept ?? (await read(await chrome.tabs.get(tabId), subject)).document;
  return { ...source, language: choices.language };
}
