/** What leaves the page when it is captured. */
/* global FRAME_TAGS, bodyMarkup, framePath, headMarkup, isPassage, selectedText, startTag */
/* exported takeSnapshot */

/**
 * @typedef {object} Snapshot
 * @property {string} url
 * @property {string} title
 * @property {string} type The document's media type.
 * @property {string} framePath
 * @property {number} hash Of the text alone, so that scrolling, focus and opened sections do not change it.
 * @property {"none" | "highlight" | "skim"} marking
 * @property {boolean} focusInFrame Where a selection may be that this frame cannot see.
 * @property {boolean} [selected]
 * @property {string} [html]
 * @property {string} [text]
 */

/** How long a page that is still arriving may take before it is read as far as it has come. */
var PARSING_TIMEOUT_MS = 3000;

/**
 * @param {"auto" | "page" | "selection" | "frame"} scope
 * @returns {Promise<Snapshot>}
 */
async function takeSnapshot(scope) {
  if (document.readyState === "loading" && scope !== "frame") {
    await new Promise((resolve) => {
      document.addEventListener("DOMContentLoaded", resolve, { once: true });
      setTimeout(resolve, PARSING_TIMEOUT_MS);
    });
  }
  const title = document.title.toWellFormed();
  // The marking scripts are here only if something was marked.
  const marking = globalThis.refreshMarks?.() ?? "none";
  const { URL: url, contentType: type } = document;
  const focusInFrame = FRAME_TAGS.has(document.activeElement?.localName ?? "");
  return { url, title, type, framePath: framePath(window), focusInFrame, marking, ...contentOf(scope) };
}

/** @param {Parameters<typeof takeSnapshot>[0]} scope */
function contentOf(scope) {
  const selected = scope === "auto" || scope === "selection" ? selectedText() : "";
  if (scope === "selection" || isPassage(selected)) {
    return { text: selected.toWellFormed(), hash: hashOf(selected), selected: Boolean(selected) };
  }
  if (scope !== "frame" && /^text\/(plain|markdown)$/.test(document.contentType)) {
    const text = document.body?.textContent ?? "";
    return { text: text.toWellFormed(), hash: hashOf(text) };
  }
  let hash = hashOf(document.title);
  const body = bodyMarkup(scope === "frame" ? "div" : "body", (text) => (hash = hashOf(text, hash)));
  // The attribute tells the backend that visibility is settled, so it need not guess from class names.
  const opening = `<!doctype html>${startTag(document.documentElement, "html").replace(/>$/, " data-rendered>")}`;
  return { html: (scope === "frame" ? body : `${opening}${headMarkup()}${body}</html>`).toWellFormed(), hash };
}

/**
 * FNV-1a, which can be fed in pieces.
 * @param {string} text
 */
function hashOf(text, hash = 0x811c9dc5) {
  const { imul } = Math;
  for (let index = 0; index < text.length; index++) hash = imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}
