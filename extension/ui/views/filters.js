/** Narrows a digest's list by what the backend found of each result. */

/** @import { Filters } from "../../shared/messages.js" */
import { h } from "../dom.js";
import { languageName, named, numeral, t } from "../strings.js";
import { select } from "./controls.js";

/** @typedef {{facets: ReturnType<typeof facetsOf>}} Filtered */

const COUNTRY = /^[A-Z]{2}$/;
/** A result lacks these only because it was not read, which is nothing to filter by. */
const EVERY_PAGE_HAS = ["type", "language"];
const DAY_MS = 86_400_000;
const PERIOD_DAYS = { week: 7, month: 31, year: 366 };

/** @type {Record<keyof Filters, {label: Parameters<typeof t>[0], name: (value: string) => string}>} */
const FACETS = {
  site: { label: "filterSite", name: (site) => (COUNTRY.test(site) ? t("countryDomain", countryName(site)) : site) },
  type: { label: "filterType", name: (type) => named("type", type) || type },
  language: { label: "filterLanguage", name: languageName },
  date: { label: "filterDate", name: periodName },
  category: { label: "filterCategory", name: (category) => category },
};

/**
 * The values of each filter that a result passes.
 * @param {Partial<Record<keyof Filters | "country", string | null>>} result
 * @returns {Record<keyof Filters, string[]>}
 */
export function facetsOf({ site, country, type, language, date, category }) {
  /** @param {(string | null | undefined)[]} values */
  const known = (...values) => values.flatMap((value) => value || []);
  const age = (Date.now() - Date.parse(date ?? "")) / DAY_MS;
  const periods = Object.entries(PERIOD_DAYS).flatMap(([period, days]) => (age <= days ? period : []));
  return {
    site: known(site, country),
    type: known(type),
    language: known(language),
    date: known(...periods, date?.slice(0, 4)),
    category: known(category),
  };
}

/**
 * @param {Filtered} result
 * @param {Filters} filters
 */
export function passes({ facets }, filters) {
  return Object.entries(filters).every(
    ([name, value]) => !value || facets[/** @type {keyof Filters} */ (name)].includes(value),
  );
}

/**
 * The filters without those that no result passes any longer, such as a category that was renamed.
 * @param {Filters} filters
 * @param {Filtered[]} results
 * @returns {Filters}
 */
export function applicable(filters, results) {
  return Object.fromEntries(
    Object.entries(filters).filter(([name, value]) => results.some((result) => passes(result, { [name]: value }))),
  );
}

/**
 * One list for each property that tells results apart. That of sites is always there, so the bar never jumps in.
 * Each choice has the number of results that it would leave, and one that would leave none is not offered.
 * @param {Filtered[]} results
 * @param {Filters} filters
 * @param {(filters: Filters) => void} setFilters
 */
export function filterBar(results, filters, setFilters) {
  const lists = Object.entries(FACETS).map(([key, { label, name }]) => {
    const facet = /** @type {keyof Filters} */ (key);
    const current = filters[facet] ?? "";
    const values = [...new Set(results.flatMap((result) => result.facets[facet]))];
    const options = values
      .sort((one, other) => order(facet, one, other))
      .flatMap((value) => {
        const left = count(results, { ...filters, [facet]: value });
        return left || value === current ? [[value, `${name(value)} (${numeral(left)})`]] : [];
      });
    const props = { id: `filter-${facet}`, "aria-label": t(label) };
    const list = select(props, [["", t("all")], ...options], current, (value) =>
      setFilters({ ...filters, [facet]: value }),
    );
    const shown = h("span", { "aria-hidden": "true" }, current ? name(current) : t(label));
    const narrows = EVERY_PAGE_HAS.includes(facet)
      ? values.length > 1
      : values.some((value) => count(results, { [facet]: value }) < results.length);
    return (
      (facet === "site" || narrows || Boolean(current)) &&
      h(current ? "span.picker.chip.on" : "span.picker.chip", {}, shown, list)
    );
  });
  const unfiltered = !Object.values(filters).some(Boolean);
  const all = h(
    "button.chip",
    { id: "filter-none", "aria-pressed": String(unfiltered), onclick: () => setFilters({}) },
    t("all"),
  );
  return h("div.filters", { role: "group", "aria-label": t("filters") }, all, lists);
}

/**
 * Dates run from the latest, and countries come before sites.
 * @param {keyof Filters} facet
 * @param {string} one
 * @param {string} other
 */
function order(facet, one, other) {
  if (facet !== "date") return one < other ? -1 : 1;
  const rank = (/** @type {string} */ period) => Number(period) || 10_000 - Object.keys(PERIOD_DAYS).indexOf(period);
  return rank(other) - rank(one);
}

/**
 * @param {Filtered[]} results
 * @param {Filters} filters
 */
function count(results, filters) {
  return results.filter((result) => passes(result, filters)).length;
}

/** @param {string} code */
function countryName(code) {
  return new Intl.DisplayNames(t("locale"), { type: "region" }).of(code) ?? code;
}

/** @param {string} period */
function periodName(period) {
  return { week: t("pastWeek"), month: t("pastMonth"), year: t("pastYear") }[period] ?? numeral(Number(period));
}
