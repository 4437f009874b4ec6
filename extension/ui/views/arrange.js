/** Arranges a digest for showing or copying: results joined with their summaries, filtered, and grouped by topic. */

/** @import { Digest, DigestDocument, Sentence } from "../../shared/api/types.js" */
/** @import { DigestState } from "../../shared/digest.js" */
/** @import { Filters } from "../../shared/messages.js" */
import { siteOf } from "../links.js";
import { t } from "../strings.js";

/** @typedef {ReturnType<typeof resultsOf>[number]} Result */
/** @typedef {ReturnType<typeof outline>} Outline */

const DAY_MS = 86_400_000;
const PERIOD_DAYS = { week: 7, month: 31, year: 366 };

/**
 * @param {DigestState} many
 * @param {Filters} filters
 * @param {Digest | null} [digest] What to group by, if not the latest.
 */
export function outline(many, filters, digest = many.digest) {
  const all = resultsOf(many, digest);
  const passing = all.filter((result) => passes(result, filters));
  const ids = new Set(passing.map((result) => result.id));
  /** @param {Sentence[]} sentences */
  const fromPassing = (sentences) => sentences.filter((sentence) => ids.has(sentence.document ?? ""));

  const unread = passing.filter((result) => many.source === "tabs" && result.status === "failed");
  const shown = passing
    .filter((result) => !unread.includes(result) && !ids.has(result.duplicateOf ?? ""))
    .map((result) => ({ ...result, copies: passing.filter((other) => other.duplicateOf === result.id) }));
  const { topics = [], overview = [] } = digest ?? {};
  const others = shown.filter((result) => !topics.some((topic) => topic.documents.includes(result.id)));
  const groups = [
    ...topics.map(({ label, summary, documents }) => ({
      label,
      summary: fromPassing(beyond(overview, summary)),
      results: shown.filter((result) => documents.includes(result.id)),
    })),
    { label: topics.length ? t("otherResults") : "", summary: [], results: others },
    { label: t("notRead"), summary: [], results: unread.map((result) => ({ ...result, copies: [] })) },
  ];
  return {
    all,
    numbers: new Map(all.map((result) => [result.id, result.number])),
    overview: fromPassing(overview),
    groups: groups.filter((group) => group.results.length),
  };
}

/**
 * A topic's summary without what the overview has just said, unless that is all of it.
 * @param {Sentence[]} overview
 * @param {Sentence[]} summary
 */
function beyond(overview, summary) {
  const fresh = summary.filter(({ text }) => !overview.some((said) => said.text === text));
  return fresh.length ? fresh : summary.slice(0, 1);
}

/**
 * @param {DigestState} many
 * @param {Digest | null} digest
 */
function resultsOf({ items, phase, digest: latest }, digest) {
  const documents = new Map(digest?.documents.map((document) => [document.id, document]));
  return items.map((item, position) => {
    /** @type {Partial<DigestDocument>} */
    const document = documents.get(item.id) ?? {};
    const final = phase === "done" && digest === latest;
    const summary = (final && document.sentences ? document : item.summary) ?? document;
    const facets = {
      site: [document.site ?? siteOf(item.url), document.country],
      type: [document.type],
      language: [summary.language],
      date: periodsOf(document.date ?? item.date),
      category: [document.category],
    };
    return {
      ...item,
      title: item.title || siteOf(item.url) || t("untitled"),
      number: position + 1,
      sentences: item.status === "read" ? (summary.sentences ?? []) : [],
      language: summary.language,
      date: document.date ?? item.date,
      category: document.category,
      duplicateOf: document.duplicate_of,
      facets,
    };
  });
}

/** @param {string | undefined} date */
function periodsOf(date) {
  if (!date) return [];
  const age = (Date.now() - Date.parse(date)) / DAY_MS;
  const recent = Object.entries(PERIOD_DAYS).filter(([, days]) => age <= days);
  return [...recent.map(([period]) => period), date.slice(0, 4)];
}

/**
 * @param {Result} result
 * @param {Filters} filters
 */
function passes({ facets }, filters) {
  return Object.entries(filters).every(
    ([name, value]) => !value || facets[/** @type {keyof Filters} */ (name)].includes(value),
  );
}
