/** @import { Sentence } from "../../shared/api/types.js" */
/** @import { Child, Props } from "../dom.js" */
import { h } from "../dom.js";
import { outward } from "../links.js";
import { t } from "../strings.js";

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
  const cuts = [0, ...marks.flat(), characters.length];
  return cuts.slice(1).map((end, position) => {
    const piece = characters.slice(cuts[position], end).join("");
    return position % 2 ? h("mark", {}, piece) : piece;
  });
}

/**
 * @param {Sentence[]} sentences
 * @param {Jump} jump
 * @param {Props} language
 */
export function sentenceList(sentences, jump, language) {
  const rows = sentences.map((sentence, position) => {
    const { heading, author, page } = sentence;
    const before = sentences[position - 1];
    return h(
      "li",
      {},
      heading && h("h2.section", {}, heading),
      author && author !== before?.author && h("div.author", {}, h("bdi", {}, author)),
      sentenceLink(sentence, jump, {}, [
        ...marked(sentence),
        page !== before?.page && page !== undefined && h("bdi.cite", { lang: t("locale") }, t("page", page)),
      ]),
    );
  });
  return h("ul.sentences", language, rows);
}

/**
 * A strip that stands for the whole page, with a tick where each sentence is.
 * @param {Sentence[]} sentences
 * @param {number} total
 * @param {Props} language
 */
export function positions(sentences, total, { dir }) {
  // Narrower than a sentence's share, so that neighbours stay apart.
  const share = Math.min(Math.max(80 / total, 1), 3);
  const ticks = sentences.map(({ index }) => {
    const x = ((100 - share) * index) / Math.max(total - 1, 1);
    return h("rect", { x: `${dir === "rtl" ? 100 - share - x : x}%`, width: `${share}%`, height: "100%", rx: 2 });
  });
  return h("svg.positions", { role: "img", "aria-label": t("positions") }, h("title", {}, t("positions")), ticks);
}
