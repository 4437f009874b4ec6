/** The summary of one page, as the popup, the side panel, the options and the welcome page all show it. */

/** @import { Card, Entry, Summary } from "../../shared/api/types.js" */
/** @import { Props } from "../dom.js" */
/** @import { Choose } from "./controls.js" */
/** @import { Jump } from "./sentences.js" */
import { h } from "../dom.js";
import { outward } from "../links.js";
import { named, t, written } from "../strings.js";
import { noticeList } from "./notices.js";
import { positions, sentenceList } from "./sentences.js";

/**
 * @param {Summary} summary
 * @param {{jump?: Jump, choose?: Choose, query?: string}} [actions]
 */
export function summaryView(summary, { jump, choose, query = "" } = {}) {
  const { card, keyphrases, sentences } = summary;
  const items = itemsOf(summary);
  const language = written(summary.language);
  const prose = !items.length && sentences.length > 0;
  return h(
    "div.summary",
    {},
    noticeList(summary.notices),
    card && cardView(card, language),
    items.length > 0 && itemList(items, language),
    prose && sentenceList(sentences, jump, language),
    prose &&
      sentences.length < summary.source_size.sentences &&
      positions(sentences, summary.source_size.sentences, language),
    choose && keyphrases.length > 0 && phraseList(keyphrases, query, choose, language),
  );
}

/**
 * What a listing or a results page has in place of sentences.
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
 * @param {Card} card
 * @param {Props} language
 */
function cardView({ facts }, language) {
  const rows = facts.map(({ name, label, values }) => {
    const many = values.length > 1;
    const value = many
      ? h(
          name === "steps" ? "ol" : "ul",
          {},
          values.map((one) => h("li", {}, one)),
        )
      : values[0];
    return h(many ? "div.wide" : "div", {}, h("dt", {}, named("fact", name) || label), h("dd", language, value));
  });
  return h("dl.card", {}, rows);
}

/**
 * @param {Entry[]} items
 * @param {Props} language
 */
function itemList(items, language) {
  const rows = items.map(({ url, title, snippet }) =>
    h("li", {}, h("a", outward(url), title), snippet && h("p", {}, snippet)),
  );
  return h("ul.items", language, rows);
}

/**
 * @param {string[]} phrases
 * @param {string} query
 * @param {Choose} choose
 * @param {Props} language
 */
function phraseList(phrases, query, choose, language) {
  const chips = phrases.map((phrase) => {
    const onclick = () => choose({ query: phrase === query ? "" : phrase });
    return h("button.chip", { ...language, type: "button", "aria-pressed": String(phrase === query), onclick }, phrase);
  });
  return h(
    "div.phrases",
    { role: "group", "aria-labelledby": "covers" },
    h("span", { id: "covers" }, t("covers")),
    chips,
  );
}
