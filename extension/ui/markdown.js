/** What "Copy" gives. */

/** @import { Notice, Rewrite, Sentence, Summary } from "../shared/api/types.js" */
/** @import { Arranged, Result } from "./views/arrange.js" */
import { safeLink } from "./links.js";
import { t } from "./strings.js";
import { factsOf } from "./views/card.js";
import { noticeText, reasonText } from "./views/notices.js";
import { numbered } from "./views/outline.js";
import { rewriteLabel } from "./views/rewrite.js";
import { inReadingOrder, placeName } from "./views/sentences.js";
import { itemsOf } from "./views/summary.js";

/**
 * @param {Summary} summary
 * @param {Rewrite} [rewrite]
 */
export function summaryMarkdown(summary, rewrite) {
  const { title, url, card, sentences, outline = [], notices } = summary;
  const items = itemsOf(summary).map(
    (item) => link(item.title, item.url) + (item.price ? ` ${escape(item.price)}` : ""),
  );
  const facts = (card ? factsOf(card) : []).map(({ label, values, ordered }) => {
    const caption = `**${escape(label)}**`;
    if (values.length === 1) return `${caption}: ${escape(values[0])}`;
    return `${caption}\n\n${list(values.map(escape), ordered)}`;
  });
  const body = inReadingOrder(sentences).map(withHeadingAndCode).join("\n");
  const entries = numbered(outline).map(({ number, name, sentence }) => `${number}. ${link(name, sentence.link)}`);
  const rewritten = rewrite?.sentences.length && [
    `## ${rewriteLabel(rewrite.style)}`,
    list(rewrite.sentences.map(({ text, sources }) => cited({ ...sources[0], text, author: undefined }))),
  ];
  const notes = notices.map(noticeLine);
  const parts = [...notes, body.trim(), entries.join("\n"), list(items), ...facts, ...(rewritten || [])];
  return paragraphs([title && `# ${link(title, url)}`, ...parts]);
}

/**
 * @param {string} title
 * @param {Arranged} digest
 */
export function digestMarkdown(title, { all, overview, notices, mentions, pageCount, groups }) {
  /** @param {Sentence} sentence */
  const numberOf = ({ document }) => String(all.find(({ id }) => id === document)?.number);
  /** @param {Sentence} sentence */
  const withSources = (sentence) => {
    const others = all.filter(({ id }) => sentence.also?.includes(id));
    return [cited(sentence, numberOf(sentence)), ...others.map(({ number, url }) => link(String(number), url))].join(
      " ",
    );
  };
  const named = mentions.map(({ text, places }) => {
    const links = places.map((place) => link(numberOf(place), place.link));
    return `${escape(text)}: ${t("namedOn", places.length, pageCount)} ${links.join(" ")}`;
  });
  return paragraphs([
    `# ${escape(title)}`,
    ...notices.map(noticeLine),
    list(overview.map(withSources)),
    ...(named.length ? [`## ${t("mentions")}`, list(named)] : []),
    ...groups.flatMap(({ label, summary, results }) => [
      `## ${escape(label || t("results"))}`,
      list(summary.map(withSources)),
      ...results.flatMap((result) => [result, ...result.copies]).flatMap(resultParagraphs),
    ]),
  ]);
}

/** @param {Result} result */
function resultParagraphs({ number, title, url, reason, sentences, snippet }) {
  return [
    `### ${number}. ${link(title, url)}`,
    reason ? `> ${escape(reasonText(reason))}` : "",
    sentences.length ? list(sentences.map((one) => cited(one))) : escape(snippet),
  ];
}

/** @param {Notice} notice */
function noticeLine(notice) {
  return `> ${escape(noticeText(notice))}`;
}

/** @param {Sentence} sentence */
function withHeadingAndCode(sentence) {
  const { heading, code } = sentence;
  // Indented under its item, code stays code whatever it holds.
  const block = code ? `\n\n${code.replace(/^/gm, " ".repeat(6))}\n` : "";
  return (heading ? `\n## ${escape(heading)}\n\n` : "") + list([cited(sentence)]) + block;
}

/**
 * @param {Sentence} sentence
 * @param {string} [label] Of its link.
 */
function cited(sentence, label = placeName(sentence)) {
  const { text, author, link: url } = sentence;
  const place = safeLink(url) ? link(label ?? "↗", url) : label && `(${label})`;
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
