/** The facts that a recipe, product or event states about itself. */

/** @import { Card } from "../../shared/api/types.js" */
/** @import { Props } from "../dom.js" */
import { h } from "../dom.js";
import { dateName, named, numeral, t } from "../strings.js";

/** @type {Record<string, Parameters<typeof t>[0]>} */
const UNITS = { h: "hours", min: "minutesShort", s: "seconds" };

/**
 * Single facts share a line, and each list is folded, so that the card leaves room for the summary.
 * @param {Card} card
 * @param {Props} language
 */
export function cardView(card, language) {
  const facts = factsOf(card);
  const singles = facts
    .filter(({ values }) => values.length === 1)
    .map(({ label, values }) => h("div", {}, h("dt", {}, label), h("dd", {}, h("bdi", {}, values[0]))));
  const lists = facts
    .filter(({ values }) => values.length > 1)
    .map(({ label, values, ordered }) => {
      const rows = values.map((value) => h("li", {}, value));
      return h(
        "details",
        {},
        h("summary", {}, label, " ", h("span.quiet", {}, `(${numeral(values.length)})`)),
        h(ordered ? "ol" : "ul", language, rows),
      );
    });
  return h("div.card", {}, singles.length > 0 && h("dl", {}, singles), lists);
}

/**
 * The card's facts in the interface's language.
 * @param {Card} card
 */
export function factsOf({ facts }) {
  return facts.map(({ name, label, values }) => ({
    label: named("fact", name) || label,
    values: values.map((value) => translated(name, value)),
    ordered: name === "steps",
  }));
}

/**
 * The backend writes times, dates and schema.org's terms in one way. Any other value is the page's own words.
 * @param {string} name
 * @param {string} value
 */
function translated(name, value) {
  if (name === "availability" || name === "status") return named("value", value.toLowerCase()) || value;
  if (name === "starts" || name === "ends") return value.replace(/^\d{4}-\d\d-\d\d/, dateName);
  if (!name.endsWith("-time")) return value;
  // Recipes that give a bare number mean minutes.
  const withUnit = /^\d+( ?[-–] ?\d+)?$/.test(value) ? `${value} min` : value;
  return withUnit.replace(/(\d+) (h|min|s)\b/g, (_, count, unit) => t(UNITS[unit], Number(count)));
}
