/** Arranges a digest for showing or copying: results joined with their summaries, filtered, and grouped by topic. */

/** @import { Digest, Sentence } from "../../shared/api/types.js" */
/** @import { DigestState, Item } from "../../shared/digest.js" */
/** @import { Filters } from "../../shared/messages.js" */
import { siteOf } from "../links.js";
import { t } from "../strings.js";
import { applicable, facetsOf, passes } from "./filters.js";

/** @typedef {ReturnType<typeof resultsOf>[number]} Result */
/** @typedef {ReturnType<typeof arrange>} Arranged */

/**
 * @param {DigestState} many
 * @param {Filters} chosen
 * @param {Digest | null} [digest] What to group by, if not the latest.
 */
export function arrange(many, chosen, digest = many.digest) {
  const { topics = [], overview: whole = [], mentions = [], notices = [] } = digest ?? {};
  const all = resultsOf(many, digest);
  const filters = applicable(chosen, all);
  const passing = all.filter((result) => passes(result, filters));
  const ids = new Set(passing.map((result) => result.id));
  /** @param {Sentence[]} sentences */
  const fromPassing = (sentences) => sentences.filter((sentence) => ids.has(sentence.document ?? ""));

  const left = fromPassing(whole);
  // Where the filters leave none of the overview, the results that they leave speak for themselves.
  const overview = left.length ? left : passing.flatMap((result) => result.opening).slice(0, whole.length);
  const unread = passing.filter((result) => many.source === "tabs" && result.status === "failed");
  const shown = passing
    .filter((result) => !unread.includes(result) && !ids.has(result.duplicateOf ?? ""))
    .map((result) => ({ ...result, copies: passing.filter((other) => other.duplicateOf === result.id) }));
  const others = shown.filter((result) => !topics.some((topic) => topic.documents.includes(result.id)));
  const groups = [
    ...topics.map(({ label, summary, documents }) => ({
      label,
      summary: fromPassing(summary).filter(({ text }) => !overview.some((said) => said.text === text)),
      results: shown.filter((result) => documents.includes(result.id)),
    })),
    { label: topics.length ? t("otherResults") : "", summary: [], results: others },
    { label: t("notRead"), summary: [], results: unread.map((result) => ({ ...result, copies: [] })) },
  ];
  return {
    all,
    filters,
    passing,
    overview,
    notices,
    isAnswer: Boolean(left[0]?.best) && !notices.some(({ code }) => code === "unsure"),
    mentions: mentions
      .map(({ text, places }) => ({ text, places: fromPassing(places) }))
      .filter(({ places }) => places.length > 1)
      .sort((one, other) => other.places.length - one.places.length),
    pageCount: passing.filter((result) => result.status === "read" && !result.duplicateOf).length,
    groups: groups.filter((group) => group.results.length),
    hiddenTabs: many.items.length - all.length,
  };
}

/**
 * Leaves out the tabs of which the browser tells neither the address nor the title.
 * @param {DigestState} many
 * @param {Digest | null} grouping What could move a result in the list is taken from this, and the rest from the latest.
 */
function resultsOf({ items, digest }, grouping) {
  const named = items.filter(({ tabId, url }) => tabId === undefined || url);
  return named.map((item, position) => {
    const [latest, grouped] = [digest, grouping].map((one) => documentIn(one, item.id));
    const site = (item.opaque ? item.site : siteOf(item.url)) ?? "";
    const category = categoryOf(item, latest?.category);
    return {
      ...item,
      title: item.title || site || t("untitled"),
      number: position + 1,
      site,
      category,
      /** @type {Sentence} The top of the page, as a place to go to. */
      start: { text: "", index: 0, link: item.url, document: item.id },
      sentences: (item.status === "read" && latest?.sentences) || [],
      opening: grouped?.sentences.slice(0, 1) ?? [],
      language: latest?.language,
      date: latest?.date ?? item.date,
      duplicateOf: grouped?.duplicate_of,
      facets: facetsOf({ ...grouped, site, category, date: grouped?.date ?? item.date }),
    };
  });
}

/**
 * What the user has said outranks what the backend found.
 * @param {Item} item
 * @param {string | null | undefined} found
 */
function categoryOf({ filed, excludedFrom = [] }, found) {
  return filed ?? (found && !excludedFrom.includes(found) ? found : undefined);
}

/**
 * @param {Digest | null} digest
 * @param {string} id
 */
function documentIn(digest, id) {
  const document = digest?.documents.find((other) => other.id === id);
  return document && "error" in document ? undefined : document;
}
