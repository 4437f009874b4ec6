/** What "Copy" gives. */

/** @import { Rewrite, Sentence, Summary } from "../shared/api/types.js" */
/** @import { Outline } from "./views/arrange.js" */
import { safeLink } from "./links.js";
import { named, t } from "./strings.js";
import { noticeText, reasonText } from "./views/notices.js";
import { rewriteLabel } from "./views/rewrite.js";
import { itemsOf } from "./views/summary.js";

/**
 * @param {Summary} summary
 * @param {Rewrite} [rewrite]
 */
export function summaryMarkdown(summary, rewrite) {
  const { title, url, card, sentences, notices } = summary;
  const items = itemsOf(summary);
  const facts = (card?.facts ?? []).map(({ name, label, values }) => {
    const caption = `**${escape(named("fact", name) || label)}**`;
    if (values.length === 1) return `${caption}: ${escape(values[0])}`;
    return `${caption}\n\n${list(values.map(escape), name === "steps")}`;
  });
  const body = items.length
    ? list(items.map((item) => link(item.title, item.url)))
    : sentences.map((one) => (one.heading ? `\n## ${escape(one.heading)}\n\n` : "") + list([cited(one)])).join("\n");
  const rewritten = rewrite?.sentences.length && [
    `## ${rewriteLabel(rewrite.style)}`,
    list(rewrite.sentences.map(({ text, sources }) => cited({ ...sources[0], text, author: undefined }))),
  ];
  const notes = notices.map((notice) => `> ${escape(noticeText(notice))}`);
  return paragraphs([title && `# ${link(title, url)}`, ...notes, ...facts, body.trim(), ...(rewritten || [])]);
}

/**
 * @param {string} title
 * @param {Outline} outline
 */
export function digestMarkdown(title, { overview, groups, numbers }) {
  /** @param {Sentence[]} sentences */
  const numbered = (sentences) => list(sentences.map((one) => cited(one, String(numbers.get(one.document ?? "")))));
  return paragraphs([
    `# ${escape(title)}`,
    numbered(overview),
    ...groups.flatMap(({ label, summary, results }) => [
      `## ${escape(label || t("results"))}`,
      numbered(summary),
      ...results.flatMap((result) => [
        `### ${result.number}. ${link(result.title, result.url)}`,
        result.reason ? `> ${escape(reasonText(result.reason))}` : "",
        result.sentences.length ? list(result.sentences.map((one) => cited(one))) : escape(result.snippet),
      ]),
    ]),
  ]);
}

/**
 * @param {Sentence} sentence
 * @param {string} [label]
 */
function cited({ text, author, page, link: url }, label = page ? t("page", page) : "↗") {
  const place = safeLink(url) ? link(label, url) : page && `(${label})`;
  return [author && `**${escape(author)}**:`, escape(text), place].filter(Boolean).join(" ");
}

/**
 * @param {string} text
 * @param {string | null} url
 */
function link(text, url) {
  const unbroken = safeLink(url)
    ?.replace(/[\s<>\\]/g, encodeURIComponent)
    .replace(/&(?=#?\w+;)/g, "\\&")
    .replaceAll("(", "%28")
    .replaceAll(")", "%29");
  return unbroken ? `[${escape(text)}](${unbroken})` : escape(text);
}

/** @param {string} text */
function escape(text) {
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\\`*_[\]<>#|~$]|&(?=\w+;|#)|^[-+=]|(?<=^\d+)[.)]/g, "\\$&");
}

/** @param {string[]} lines */
function list(lines, ordered = false) {
  return lines.map((line, position) => `${ordered ? `${position + 1}.` : "-"} ${line}`).join("\n");
}

/** @param {string[]} parts */
function paragraphs(parts) {
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
