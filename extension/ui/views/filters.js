/** @import { Filters } from "../../shared/messages.js" */
/** @import { Result } from "./arrange.js" */
import { h } from "../dom.js";
import { languageName, named, numeral, t } from "../strings.js";
import { select } from "./controls.js";

const COUNTRY = /^[A-Z]{2}$/;

/** @type {Record<keyof Filters, {label: Parameters<t>[0], name: (value: string) => string}>} */
const FACETS = {
  site: { label: "filterSite", name: (site) => (COUNTRY.test(site) ? t("countryDomain", countryName(site)) : site) },
  type: { label: "filterType", name: (type) => named("type", type) || type },
  language: { label: "filterLanguage", name: languageName },
  date: { label: "filterDate", name: periodName },
  category: { label: "filterCategory", name: (category) => category },
};

/**
 * One list for each property that tells results apart. That of sites is always there, so the bar never jumps in.
 * @param {Result[]} results
 * @param {Filters} filters
 * @param {(filters: Filters) => void} setFilters
 */
export function filterBar(results, filters, setFilters) {
  const lists = Object.entries(FACETS).map(([key, { label, name }]) => {
    const facet = /** @type {keyof Filters} */ (key);
    const current = filters[facet] ?? "";
    const values = results.flatMap((result) => result.facets[facet]).filter((value) => typeof value === "string");
    const options = [...new Set([...values, current])]
      .filter(Boolean)
      .sort((one, other) => order(facet, one, other))
      .map((value) => [value, `${name(value)} (${numeral(count(values, value))})`]);
    const props = { id: `filter-${facet}`, "aria-label": t(label) };
    const list = select(props, [["", t("all")], ...options], current, (value) =>
      setFilters({ ...filters, [facet]: value }),
    );
    const shown = h("span", { "aria-hidden": "true" }, current ? name(current) : t(label));
    const narrows = values.some((value) => count(values, value) < results.length);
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
  const rank = (/** @type {string} */ period) => Number(period) || 10_000 - ["week", "month", "year"].indexOf(period);
  return rank(other) - rank(one);
}

/**
 * @param {string[]} values
 * @param {string} value
 */
function count(values, value) {
  return values.filter((other) => other === value).length;
}

/** @param {string} code */
function countryName(code) {
  return new Intl.DisplayNames(t("locale"), { type: "region" }).of(code) ?? code;
}

/** @param {string} period */
function periodName(period) {
  return { week: t("pastWeek"), month: t("pastMonth"), year: t("pastYear") }[period] ?? numeral(Number(period));
}
