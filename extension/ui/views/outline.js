/** A page's own items or steps, each a link to its place. */

/** @import { Sentence } from "../../shared/api/types.js" */
/** @import { Props } from "../dom.js" */
/** @import { Jump } from "./sentences.js" */
import { h } from "../dom.js";
import { numeral, t } from "../strings.js";
import { sentenceLink } from "./sentences.js";

const SHOWN = 8;
/** Names up to these lengths fit three or two to a row. */
const SHORT_CHARACTERS = 16;
const MEDIUM_CHARACTERS = 30;

/**
 * @param {Sentence[]} outline
 * @param {Jump} jump
 * @param {Props} language
 */
export function outlineView(outline, jump, language) {
  const entries = numbered(outline);
  // A fold that hid one entry would take as much room as the entry.
  const shown = entries.length > SHOWN + 1 ? SHOWN : entries.length;
  const longest = Math.max(...entries.slice(0, shown).map(({ name }) => name.length));
  const width = longest <= SHORT_CHARACTERS ? "short" : longest <= MEDIUM_CHARACTERS ? "medium" : "long";
  const rows = entries.map(({ number, name, sentence }) =>
    h("li", {}, h("span.number", {}, numeral(number)), sentenceLink(sentence, jump, { class: "entry" }, [name])),
  );
  return h(
    `div.outline.${width}`,
    { key: outline[0].text, role: "group", "aria-label": t("outline") },
    h("ol", language, rows.slice(0, shown)),
    rows.length > shown &&
      h("details", {}, h("summary.quiet", {}, t("more", rows.length - shown)), h("ol", language, rows.slice(shown))),
  );
}

/**
 * Each entry with its number. Where the page numbers them itself, as in a countdown, its numbers are kept.
 * @param {Sentence[]} outline
 */
export function numbered(outline) {
  const own = outline.map(({ text }) => /^#?(\d{1,3})(?:[.):]?\s+(?:[-–—]\s+)?|[.、．](?!\d))(.+)/s.exec(text));
  const numbers = own.map((match) => Number(match?.[1]));
  // "2 eggs" and "10 Downing Street" begin with numbers that do not count the entries.
  const counting = numbers.filter((number, position) => Math.abs(number - numbers[position - 1]) === 1);
  const isOwn = own.every(Boolean) && counting.length >= outline.length / 2;
  return outline.map((sentence, position) => ({
    sentence,
    number: isOwn ? numbers[position] : position + 1,
    name: (isOwn && own[position]?.[2]) || sentence.text,
  }));
}
