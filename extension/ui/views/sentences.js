/** @import { Sentence } from "../../shared/api/types.js" */
/** @import { Child, Props } from "../dom.js" */
import { h } from "../dom.js";
import { outward } from "../links.js";
import { numeral, t } from "../strings.js";

/** @typedef {((sentence: Sentence) => void) | undefined} Jump Shows a sentence in a page that is open already. */

/**
 * A link to the sentence's place. A plain click jumps there where it can, and any other acts as on any link.
 * @param {Sentence} sentence
 * @param {Jump} jump
 * @param {Props} [props]
 * @param {Child[]} [content]
 */
export function sentenceLink(sentence, jump, props = {}, content = marked(sentence)) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (!jump || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    jump(sentence);
  };
  const link = outward(sentence.link);
  return h("a.sentence", { ...link, href: link.href ?? (jump && "#"), onclick, ...props }, content);
}

/**
 * The sentence's text, with the words that match the query marked.
 * @param {Sentence} sentence
 * @returns {Child[]}
 */
export function marked({ text, marks = [] }) {
  const characters = [...text];
  const cuts = [0];
  for (const [start, end] of marks) {
    // Matches with only a space between them are marked as one phrase.
    if (cuts.length > 1 && characters.slice(cuts.at(-1), start).join("") === " ") cuts.splice(-1, 1, end);
    else cuts.push(start, end);
  }
  cuts.push(characters.length);
  return cuts.slice(1).map((end, position) => {
    const piece = characters.slice(cuts[position], end).join("");
    return position % 2 ? h("mark", {}, piece) : piece;
  });
}

/**
 * A sentence's link, between the heading that it needs and the code that it introduces.
 * @param {Sentence} sentence
 * @param {Child} link
 * @returns {Child[]}
 */
export function sentenceParts({ heading, code }, link) {
  return [heading && h("p.heading", {}, heading), link, code && h("pre", { dir: "ltr" }, h("code", {}, code))];
}

/**
 * The sentences as they are shown and copied: a query's best answer first, and no heading twice in a row.
 * @param {Sentence[]} sentences
 * @returns {Sentence[]}
 */
export function inReadingOrder(sentences) {
  const sorted = sentences.toSorted((one, other) => Number(other.best ?? 0) - Number(one.best ?? 0));
  return sorted.map((one, position) =>
    one.heading === sorted[position - 1]?.heading ? { ...one, heading: undefined } : one,
  );
}

/**
 * @param {Sentence[]} sentences
 * @param {{jump: Jump, language: Props, unsure: boolean}} display Where it is unsure, no sentence stands out.
 */
export function sentenceList(sentences, { jump, language, unsure }) {
  const ordered = inReadingOrder(sentences);
  const rows = ordered.map((sentence, position) => {
    const before = ordered[position - 1];
    const place = placeName(sentence);
    const cite = place && place !== (before && placeName(before)) && h("bdi.cite", { lang: t("locale") }, place);
    const { author, best } = sentence;
    return h(
      best && !unsure ? "li.best" : "li",
      {},
      author && author !== before?.author && h("div.author", {}, h("bdi", {}, author)),
      sentenceParts(sentence, sentenceLink(sentence, jump, {}, [...marked(sentence), cite])),
    );
  });
  return h("ul.sentences", language, rows);
}

/**
 * The sentence's page in a PDF, or its time in a video.
 * @param {Sentence} sentence
 */
export function placeName({ page, seconds }) {
  if (page !== undefined) return t("page", page);
  if (seconds === undefined) return undefined;
  const clock = new Date(seconds * 1000).toISOString().slice(11, 19);
  return clock.replace(/^(00:)?0?/, "").replace(/\d/g, (digit) => numeral(Number(digit)));
}

/**
 * A strip that stands for the whole page, with a tick where each sentence is.
 * @param {Sentence[]} sentences
 * @param {number} total
 * @param {Props} language
 */
export function positions(sentences, total, { dir }) {
  // Narrower than a sentence's share, so that neighbours stay apart.
  const share = Math.min(Math.max(80 / total, 2), 4);
  const ticks = sentences.map(({ index }) => {
    const x = ((100 - share) * index) / Math.max(total - 1, 1);
    return h("rect", { x: `${dir === "rtl" ? 100 - share - x : x}%`, width: `${share}%`, height: "100%", rx: 2 });
  });
  return h("svg.positions", { role: "img", "aria-label": t("positions") }, h("title", {}, t("positions")), ticks);
}
