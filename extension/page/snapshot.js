/** What leaves the page when it is captured. */
/* global FRAME_TAGS, bodyMarkup, escapeAttribute, framePath, headMarkup, proseLength, startTag */
/* global hasLargeCanvas, hasVirtualList, youTubeTranscript */
/* global isMarkdownFile, isPassage, isTextFile, markdownPassage, selectedRange, textAbove, withinRange */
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
 * @property {boolean} [hasArticle] The page has much running text of its own.
 * @property {string[]} [notices] The codes of what could not be read.
 * @property {boolean} [markable] False where the text is not on show, and so cannot be highlighted.
 */

/** How long a page that is still arriving may take before it is read as far as it has come. */
var PARSING_TIMEOUT_MS = 3000;
/** Characters of running text. */
var SHORTEST_ARTICLE = 1000;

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
  return { url, title, type, framePath: framePath(window), focusInFrame, marking, ...(await contentOf(scope)) };
}

/** @param {Parameters<typeof takeSnapshot>[0]} scope */
async function contentOf(scope) {
  if (scope === "frame") return pageContent("div");
  const selection = scope === "page" ? undefined : selectedContent(scope === "auto");
  if (selection || scope === "selection") return selection ?? { hash: 0 };
  if (isTextFile()) {
    const text = document.body?.textContent ?? "";
    return { text: text.toWellFormed(), hash: hashOf(text) };
  }
  const video = await youTubeTranscript();
  if (video) return { html: video.html.toWellFormed(), hash: hashOf(video.html), markable: video.shown };

  const page = pageContent("body");
  // The attribute tells the backend that visibility is settled, so it need not guess from class names.
  const opening = `<!doctype html>${startTag(document.documentElement, "html").replace(/>$/, " data-rendered>")}`;
  return { ...page, html: `${opening}${headMarkup()}${page.html}</html>`.toWellFormed() };
}

/** @param {string} rootTag What to write the body element as. */
function pageContent(rootTag) {
  let [hash, length, prose] = [hashOf(document.title), 0, 0];
  const html = bodyMarkup(rootTag, (node, text, struck) => {
    if (struck) return;
    hash = hashOf(text, hash);
    length += text.length;
    if (prose < SHORTEST_ARTICLE) prose += proseLength(node, text);
  });
  const hasArticle = prose >= SHORTEST_ARTICLE;
  const notices = [];
  if (!hasArticle && hasLargeCanvas()) notices.push("canvas-page");
  if (hasVirtualList(length)) notices.push("partly-drawn");
  return { html: html.toWellFormed(), hash, hasArticle, notices };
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
  const selected = { hash: hashOf(text), selected: true };
  if (isMarkdownFile()) return { ...selected, text: markdownPassage(text, range).toWellFormed() };
  const opening = `<!doctype html><html data-rendered data-selection data-before="${escapeAttribute(textAbove(range))}">`;
  return { ...selected, html: `${opening}${body}</html>`.toWellFormed() };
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
