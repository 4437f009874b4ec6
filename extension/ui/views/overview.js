/** What the pages of a digest say together: the answer or overview, and the things that most of them name. */

/** @import { Sentence } from "../../shared/api/types.js" */
/** @import { Arranged, Result } from "./arrange.js" */
/** @import { Jump } from "./sentences.js" */
import { h } from "../dom.js";
import { numeral, t, written } from "../strings.js";
import { noticeList } from "./notices.js";
import { marked, sentenceLink, sentenceParts } from "./sentences.js";

const MENTIONS_SHOWN = 6;

/**
 * @param {Arranged} digest
 * @param {Jump} jump
 */
export function overviewView({ all, overview, notices, isAnswer }, jump) {
  if (!overview.length) return undefined;
  const rows = overview.map((sentence) => citation(sentence, all, jump));
  return h(
    "section.overview",
    {},
    h("h2.section", {}, t(isAnswer ? "answer" : "overview")),
    noticeList(notices),
    h("ul.sentences", {}, rows),
  );
}

/**
 * A sentence with the number of its result. The other results that say the same unfold below it.
 * @param {Sentence} sentence
 * @param {Result[]} results
 * @param {Jump} jump
 */
export function citation(sentence, results, jump) {
  const source = results.find((result) => result.id === sentence.document);
  const agreeing = results.filter((result) => sentence.also?.includes(result.id));
  const content = [...marked(sentence), source && h("span.cite", {}, numeral(source.number))];
  const others = agreeing.map((result) => h("li", {}, resultLink(result, jump)));
  return h(
    "li",
    written(source?.language),
    sentenceParts(sentence, sentenceLink(sentence, jump, { title: source?.title }, content)),
    others.length > 0 &&
      h(
        "details.agree",
        { key: sentence.text },
        h("summary.quiet", {}, h("bdi", { lang: t("locale") }, t("agree", others.length))),
        h("ul.places", {}, others),
      ),
  );
}

/**
 * @param {Arranged} digest
 * @param {Jump} jump
 */
export function mentionsView({ all, mentions, pageCount }, jump) {
  if (!mentions.length) return undefined;
  const rows = mentions.map(({ text, places }) => {
    const links = places.map((place) => {
      const result = all.find(({ id }) => id === place.document);
      return h("li", {}, result && placeLink(place, result, jump));
    });
    const count = h("span.quiet", {}, t("namedOn", places.length, pageCount));
    return h(
      "details.mention",
      { key: text },
      h("summary", {}, h("bdi", {}, text), " ", count),
      h("ul.places", {}, links),
    );
  });
  const folded = rows.slice(MENTIONS_SHOWN);
  return h(
    "section.mentions",
    {},
    h("h2.section", {}, t("mentions")),
    h("div", {}, rows.slice(0, MENTIONS_SHOWN)),
    folded.length > 0 && h("details", {}, h("summary.quiet", {}, t("more", folded.length)), h("div", {}, folded)),
  );
}

/**
 * The place where a result names a thing. Its wording nearly repeats the name, so the site is shown instead.
 * @param {Sentence} place
 * @param {Result} result
 * @param {Jump} jump
 */
function placeLink(place, { number, site, title }, jump) {
  return sentenceLink(place, jump, { class: "place", title: place.text }, [
    h("span.cite", {}, numeral(number)),
    h("bdi", {}, site || title),
  ]);
}

/**
 * A link to a result's page or tab, with its number, title and site.
 * @param {Result} result
 * @param {Jump} jump
 */
export function resultLink({ start, number, title, language, site }, jump) {
  return sentenceLink(start, jump, { class: "place", title }, [
    h("span.cite", {}, numeral(number)),
    h("bdi", written(language), title),
    h("bdi.quiet", {}, site),
  ]);
}
