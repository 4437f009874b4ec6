/** @import { Notice, Source } from "../../shared/api/types.js" */
import { addressOf } from "../../shared/address.js";
import { base64Of } from "../../shared/api/base64.js";
import { Problem } from "../../shared/api/problem.js";
import { isGoogleDoc, readGoogleDoc } from "./google-docs.js";
import { inForeignFrames, inPage } from "./inject.js";
import { looksLikePdf, readPdfTab } from "./pdf.js";

/** @typedef {"auto" | "page" | "selection"} Scope "auto" is the selected passage if there is one, or else the page. */

/**
 * @typedef {object} Capture
 * @property {Source} document
 * @property {"page" | "selection"} scope
 * @property {string} fingerprint The same for as long as the address and the text are.
 * @property {Notice[]} notices
 * @property {Snapshot["marking"]} marking How sentences are marked in the page now.
 * @property {boolean} [markable] False where the text is not in the page's elements, and so cannot be highlighted.
 */

const FRAME_PLACE = /<!--frame ([-\d/]+)( document)?-->/g;

/**
 * The tab's page as it is rendered.
 * @param {chrome.tabs.Tab} tab
 * @param {Scope} [scope]
 * @returns {Promise<Capture>}
 */
export async function capture(tab, scope = "auto") {
  const { id = -1 } = tab;
  if (isGoogleDoc(tab)) return captureGoogleDoc(tab, scope);
  const top = await inPage(id, "takeSnapshot", scope).catch(String);
  if (typeof top === "string") return captureWithoutScripts(tab, top);
  if (top.type === "application/pdf") return capturePdf(tab, true);
  const content = (await selectionInFrame(id, top, scope)) ?? top;
  if (scope === "selection" && !content.selected) throw new Problem("no-selection");

  const frames = content.html?.match(FRAME_PLACE) ? await inForeignFrames(id, "takeSnapshot", "frame") : [];
  const { html, used, complete } = withFrames(content, frames);
  const taken = content.selected ? "selection" : "page";
  return {
    document: {
      url: top.url,
      ...(html ? { html } : await fileOf(content)),
      ...(content.selected && { title: top.title }),
    },
    scope: taken,
    fingerprint: [addressOf(top), taken, content.hash, ...used.map((frame) => frame.hash)].join(" "),
    notices: [...(complete ? [] : ["unread-frame"]), ...(content.notices ?? [])].map((code) => ({ code })),
    markable: content.markable,
    marking: [top, content, ...frames].find(({ marking }) => marking !== "none")?.marking ?? "none",
  };
}

/**
 * A tab that lets no script in is either a PDF viewer or a failure.
 * @param {chrome.tabs.Tab} tab
 * @param {string} refusal The browser's error message.
 */
function captureWithoutScripts(tab, refusal) {
  const { url = "", favIconUrl = "" } = tab;
  // Chromium names its error page in the refusal, and Firefox gives it one of its own icons.
  const failed = refusal.includes("error page") || /^chrome:.*\/icons\/(info|warning|blocked)/.test(favIconUrl);
  if (failed && url.startsWith("http")) throw new Problem("load-failed");
  if (!url && refusal.includes("different extension")) throw new Problem("viewer-permission");
  if (looksLikePdf(tab)) return capturePdf(tab, false);
  throw new Problem(url.startsWith("file:") ? "file-access" : "protected-page");
}

/**
 * @param {chrome.tabs.Tab} tab
 * @param {Scope} scope
 * @returns {Promise<Capture>}
 */
async function captureGoogleDoc(tab, scope) {
  if (scope === "selection") throw new Problem("no-selection");
  const document = await readGoogleDoc(tab);
  return { document, scope: "page", fingerprint: crypto.randomUUID(), notices: [], marking: "none", markable: false };
}

/**
 * @param {chrome.tabs.Tab} tab
 * @param {boolean} injectable
 * @returns {Promise<Capture>}
 */
async function capturePdf(tab, injectable) {
  const document = await readPdfTab(tab, { injectable });
  const fingerprint = `${document.url} ${document.data?.length}`;
  return { document, scope: "page", fingerprint, notices: [], marking: "none" };
}

/**
 * A text file goes as bytes, so that the backend tells its format as it does that of a linked file.
 * @param {Snapshot} snapshot
 */
async function fileOf({ text = "", type }) {
  return { data: await base64Of(new Blob([text])), content_type: `${type}; charset=utf-8` };
}

/**
 * @param {number} tabId
 * @param {Snapshot} top
 * @param {Scope} scope
 */
async function selectionInFrame(tabId, top, scope) {
  if (scope === "page" || top.selected || !top.focusInFrame) return undefined;
  return (await inForeignFrames(tabId, "takeSnapshot", scope)).find((frame) => frame.selected);
}

/**
 * Puts each frame's markup where the page around it left a place.
 * Beside an article, a frame that is no document may stay unread without making the page incomplete.
 * @param {Snapshot} page
 * @param {Snapshot[]} frames
 */
function withFrames(page, frames) {
  const unused = new Map(frames.map((frame) => [frame.framePath, frame]));
  /** @type {Snapshot[]} */
  const used = [];
  let complete = true;
  /** @type {(html: string) => string} */
  const fill = (html) =>
    html.replace(FRAME_PLACE, (_, path, isDocument) => {
      const frame = unused.get(path);
      unused.delete(path);
      const inner = frame?.type === "application/pdf" ? undefined : frame?.html;
      if (frame && inner) used.push(frame);
      else if (isDocument || frame?.type === "application/pdf" || !page.hasArticle) complete = false;
      return fill(inner ?? "");
    });
  return { html: fill(page.html ?? ""), used, complete };
}
