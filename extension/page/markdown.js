/** Markdown as a tab shows it: as a text file, with its marks in view. */
/* exported isTextFile, isMarkdownFile, withMarksBlanked, markdownPassage */

var MARKDOWN_MARKS = new RegExp(
  [
    /`(?<code>[^`\n]+)`/, // What stands between these is text, whatever it looks like.
    /(?:!\[[^[\]]*)?\](?:\([^()]*(?:\([^()]*\)[^()]*)*\)|\[[^[\]]*\])/, // A link's address or label, or an image
    /\[\^[^\]\s]{1,40}\]/, // A footnote mark
    /<!--[^]{0,2000}?-->|<\/\w+>|<\w+\s[^<>=]*=[^<>]*>/,
    /~~[^~]+~~/,
    /[*_`[\\]/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
var CODE_FENCE = /^ *(?:```|~~~)/gm;

function isTextFile() {
  return /^text\/(plain|(x-)?markdown|x-rst)$/.test(document.contentType);
}

function isMarkdownFile() {
  return isTextFile() && (document.contentType.endsWith("markdown") || /\.(md|markdown)$/i.test(location.pathname));
}

/**
 * Spaces stand for what is no part of a sentence, so that the rest keeps its place.
 * @param {string} text
 */
function withMarksBlanked(text) {
  return text.replace(MARKDOWN_MARKS, (mark, code) => (code ? ` ${code} ` : " ".repeat(mark.length)));
}

/**
 * A part of the file that reads as it does in the whole. If it starts in code and goes past that, it needs the fence.
 * @param {string} passage
 * @param {Range} range Where it is.
 */
function markdownPassage(passage, range) {
  const before = document.createRange();
  before.setEnd(range.startContainer, range.startOffset);
  const fences = `${before}`.match(CODE_FENCE) ?? [];
  const startsInCode = fences.length % 2 === 1 && passage.search(CODE_FENCE) >= 0;
  return startsInCode ? `${fences.at(-1)}\n${passage}` : passage.trimStart();
}
