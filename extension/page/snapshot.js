/** What leaves the page when it is captured. */
/* global FRAME_TAGS, bodyMarkup, framePath, headMarkup, startTag */
/* global isMarkdownFile, isPassage, isTextFile, markdownPassage, selectedRange, withinRange */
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
 * @property {string} [text] Of a text file, in place of `html`.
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
  const selection = scope === "auto" || scope === "selection" ? selectedContent(scope === "auto") : undefined;
  if (selection || scope === "selection") return selection ?? { hash: 0 };
  if (scope !== "frame" && isTextFile()) {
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
 * The selection with its markup, so that the backend reads it as it does that part of the page.
 * @param {boolean} onlyPassage
 */
function selectedContent(onlyPassage) {
  const range = selectedRange();
  if (!range) return undefined;
  let text = "";
  /** @type {(writer: Writer) => Visitor} */
  const narrow = (writer) => withinRange(range, writer, (selected) => (text += selected));
  const body = bodyMarkup("body", () => {}, narrow);
  if (!(onlyPassage ? isPassage(text) : text.trim())) return undefined;
  const content = isMarkdownFile()
    ? { text: markdownPassage(text, range).toWellFormed() }
    : { html: `<!doctype html><html data-rendered data-selection>${body}</html>`.toWellFormed() };
  return { ...content, hash: hashOf(text), selected: true };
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
