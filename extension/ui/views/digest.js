/** Many pages at once: an overview, then each result under its topic. */

/** @import { Filters } from "../../shared/messages.js" */
/** @import { Arranged, Result } from "./arrange.js" */
/** @import { Child } from "../dom.js" */
/** @import { Jump } from "./sentences.js" */
import { h } from "../dom.js";
import { dateName, numeral, t, written } from "../strings.js";
import { filterBar } from "./filters.js";
import { iconButton } from "./icons.js";
import { reasonText } from "./notices.js";
import { citation, mentionsView, overviewView, resultLink } from "./overview.js";
import { sentenceLink } from "./sentences.js";

/**
 * @typedef {object} Actions
 * @property {Jump} jump
 * @property {(filters: Filters) => void} setFilters
 * @property {((result: Result) => void) | undefined} file
 * @property {((name: string, url: string) => void) | undefined} unfile
 */

/**
 * @param {Arranged} digest
 * @param {{settled: boolean, note: Child}} display Until it is settled, each result keeps one height. The note stands
 *   where the overview would.
 * @param {Actions} actions
 */
export function digestView(digest, { settled, note }, actions) {
  const { all, filters, groups } = digest;
  const topics = groups.map(({ label, summary, results }) => {
    const list = h(
      "ul.results",
      {},
      results.map((result) => resultView(result, actions)),
    );
    if (!label) return list;
    const count = results.length + results.flatMap((result) => result.copies).length;
    const heading = h("h2", {}, h("bdi", {}, label), " ", h("span.quiet", {}, `(${numeral(count)})`));
    return h(
      "details.topic",
      { key: label, open: true },
      h("summary", {}, heading),
      h(
        "ul.gist",
        {},
        summary.map((sentence) => citation(sentence, all, actions.jump)),
      ),
      list,
    );
  });
  // For a search such as "best kayaks", the names say more than an overview that answers nothing.
  const mentions = mentionsView(digest, actions.jump);
  return h(
    settled ? "div.digest" : "div.digest.unsettled",
    {},
    !digest.isAnswer && mentions,
    overviewView(digest, actions.jump) ?? note,
    digest.isAnswer && mentions,
    filterBar(all, filters, actions.setFilters),
    h("div", { id: "topics" }, topics),
    !groups.length && all.length > 0 && h("p.notice", {}, t("noResultsMatch")),
  );
}

/**
 * @param {Result & {copies: Result[]}} result
 * @param {Actions} actions
 */
function resultView(result, { jump, file, unfile }) {
  const { id, status, reason, sentences, site, copies } = result;
  const language = written(result.language);
  const unreadTab = result.tabId !== undefined && status !== "read";
  const text = sentences.length
    ? sentences.flatMap((sentence) => [sentenceLink(sentence, jump), " "])
    : [result.snippet];
  const others = copies.map((copy) => h("li", { "data-id": copy.id }, resultLink(copy, jump)));
  return h(
    "li.result",
    { "data-id": id, "data-status": status },
    h("span.cite", {}, numeral(result.number)),
    h(
      "div",
      {},
      sentenceLink(result.start, jump, { ...language, class: "title" }, [result.title]),
      h(
        "p.meta",
        {},
        site && h("span", {}, h("bdi", {}, site)),
        result.date && h("span", {}, h("bdi", {}, dateName(result.date))),
        categoryTag(result, unfile),
        reason && h("span.reason", { "data-code": reason }, reasonText(reason)),
      ),
      h(sentences.length ? "p.text" : "p.text.quiet", language, text),
      copies.length > 0 && h("div.copies", {}, h("span.quiet", {}, t("alsoAt")), h("ul.places", {}, others)),
    ),
    file &&
      !unreadTab &&
      iconButton("file", t("fileUnder"), { "aria-label": t("fileTitle", result.title), onclick: () => file(result) }),
  );
}

/**
 * @param {Result} result
 * @param {Actions["unfile"]} unfile
 */
function categoryTag({ category, url }, unfile) {
  if (!category) return undefined;
  const button = unfile && url && iconButton("close", t("unfile", category), { onclick: () => unfile(category, url) });
  return h("span.category", {}, h("bdi", {}, category), button);
}
