/** The summary of one page, as the popup, the side panel, the options and the welcome page all show it. */

/** @import { Entry, Summary } from "../../shared/api/types.js" */
/** @import { Props } from "../dom.js" */
/** @import { Choose } from "./controls.js" */
/** @import { Jump } from "./sentences.js" */
import { h } from "../dom.js";
import { outward } from "../links.js";
import { t, written } from "../strings.js";
import { cardView } from "./card.js";
import { noticeList } from "./notices.js";
import { outlineView } from "./outline.js";
import { sentenceList } from "./sentences.js";

/**
 * @param {Summary} summary
 * @param {Jump} [jump]
 */
export function summaryView(summary, jump) {
  const { card, notices, outline, sentences } = summary;
  const language = written(summary.language);
  const unsure = notices.some(({ code }) => code === "unsure");
  const items = itemList(itemsOf(summary), language);
  // A listing's items are its point, unless something was asked of it.
  const answers = sentences.some(({ best }) => best);
  return h(
    "div.summary",
    {},
    noticeList(notices),
    !answers && items,
    sentenceList(sentences, { jump, language, unsure }),
    card && cardView(card, language),
    outline && outlineView(outline, jump, language),
    answers && items,
  );
}

/**
 * The entries of a listing or a results page.
 * @param {Summary} summary
 */
export function itemsOf({ items, search }) {
  return items ?? search?.results ?? [];
}

/** Stands where the sentences will be. */
export function placeholder() {
  return h("div.placeholder", {}, h("div"), h("div"), h("div"));
}

/**
 * @param {Entry[]} items
 * @param {Props} language
 */
function itemList(items, language) {
  const rows = items.map(({ url, title, snippet, price }) =>
    h("li", {}, h("a", outward(url), title), price && h("bdi.price", {}, price), snippet && h("p", {}, snippet)),
  );
  return h("ul.items", language, rows);
}

/**
 * The key phrases. Pressing one makes it the query, and pressing it again takes that back.
 * @param {Summary} summary
 * @param {string} query
 * @param {Choose} choose
 */
export function phraseList(summary, query, choose) {
  const phrases = summary.keyphrases;
  if (!phrases.length) return undefined;
  const language = written(summary.language);
  const chips = phrases.map((phrase) => {
    const onclick = () => choose({ query: phrase === query ? "" : phrase });
    return h(
      "button.phrase",
      { ...language, type: "button", "aria-pressed": String(phrase === query), onclick },
      phrase,
    );
  });
  return h(
    "div.phrases",
    { role: "group", "aria-labelledby": "covers" },
    h("span", { id: "covers" }, t("covers")),
    chips,
  );
}
