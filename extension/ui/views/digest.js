/** Many pages at once: an overview, then each result under its topic. */

/** @import { Sentence } from "../../shared/api/types.js" */
/** @import { Filters } from "../../shared/messages.js" */
/** @import { Outline, Result } from "./arrange.js" */
/** @import { Jump } from "./sentences.js" */
import { h } from "../dom.js";
import { outward, siteOf } from "../links.js";
import { numeral, t, written } from "../strings.js";
import { filterBar } from "./filters.js";
import { iconButton } from "./icons.js";
import { reasonText } from "./notices.js";
import { marked, sentenceLink } from "./sentences.js";

/**
 * @typedef {object} Actions
 * @property {Jump} jump
 * @property {(filters: Filters) => void} setFilters
 * @property {((result: Result) => void) | undefined} file
 */

/**
 * @param {Outline} outline
 * @param {{filters: Filters, settled: boolean}} display Until it is settled, each result keeps one height.
 * @param {Actions} actions
 */
export function digestView({ all, overview, groups }, { filters, settled }, actions) {
  /** @param {Sentence[]} sentences */
  const cited = (sentences) => sentences.map((sentence) => citation(sentence, all, actions.jump));
  const topics = groups.map(({ label, summary, results }) => {
    const list = h(
      "ul.results",
      {},
      results.map((result) => resultView(result, actions)),
    );
    if (!label) return list;
    const heading = h("h2", {}, h("bdi", {}, label), " ", h("span.quiet", {}, `(${numeral(results.length)})`));
    return h(
      "details.topic",
      { key: label, open: true },
      h("summary", {}, heading),
      h("ul.gist", {}, cited(summary)),
      list,
    );
  });
  return h(
    settled ? "div.digest" : "div.digest.unsettled",
    {},
    overview.length > 0 &&
      h("section.overview", {}, h("h2.section", {}, t("overview")), h("ul.sentences", {}, cited(overview))),
    filterBar(all, filters, actions.setFilters),
    h("div", { id: "topics" }, topics),
    !groups.length && h("p.notice", {}, t("noResultsMatch")),
  );
}

/**
 * @param {Sentence} sentence
 * @param {Result[]} results
 * @param {Jump} jump
 */
function citation(sentence, results, jump) {
  const source = results.find((result) => result.id === sentence.document);
  const content = [...marked(sentence), source && h("span.cite", {}, numeral(source.number))];
  return h("li", written(source?.language), sentenceLink(sentence, jump, { title: source?.title }, content));
}

/**
 * @param {Result & {copies: Result[]}} result
 * @param {Actions} actions
 */
function resultView(result, { jump, file }) {
  const { id, status, reason, sentences, category, copies } = result;
  const language = written(result.language);
  const [site] = result.facets.site;
  const unreadTab = result.tabId !== undefined && status !== "read";
  const text = sentences.length
    ? sentences.flatMap((sentence) => [sentenceLink(sentence, jump), " "])
    : [result.snippet];
  const others = copies.flatMap((copy) => [" ", h("a", outward(copy.url), siteOf(copy.url))]);
  const title = { text: "", index: 0, link: result.url, document: id };
  return h(
    "li.result",
    { "data-id": id, "data-status": status },
    h("span.cite", {}, numeral(result.number)),
    h(
      "div",
      {},
      sentenceLink(title, jump, { ...language, class: "title" }, [result.title]),
      h(
        "p.meta",
        {},
        site && h("span", {}, h("bdi", {}, site)),
        result.date && h("span", {}, h("bdi", {}, dateName(result.date))),
        category && h("span.category", {}, h("bdi", {}, category)),
        reason && h("span.reason", { "data-code": reason }, reasonText(reason)),
      ),
      h(sentences.length ? "p.text" : "p.text.quiet", language, text),
      copies.length > 0 && h("p.copies", {}, t("alsoAt"), others),
    ),
    file &&
      !unreadTab &&
      iconButton("file", t("fileUnder"), { "aria-label": t("fileTitle", result.title), onclick: () => file(result) }),
  );
}

/** @param {string} date */
function dateName(date) {
  const time = Date.parse(date);
  return Number.isNaN(time)
    ? date
    : new Date(time).toLocaleDateString(t("locale"), { dateStyle: "medium", timeZone: "UTC" });
}
