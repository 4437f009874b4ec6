/** @import { LengthName, LengthUnit } from "../../shared/api/types.js" */
/** @import { Options } from "../options.js" */
import { h } from "../dom.js";
import { named, t } from "../strings.js";
import { LENGTH_NAMES, select, styles } from "../views/controls.js";
import { failureLine } from "../views/notices.js";
import { placeholder, summaryView } from "../views/summary.js";
import { field, numberInput } from "./field.js";

/** @type {Record<string, {usual: number, max: number}>} */
const UNITS = {
  sentences: { usual: 5, max: 1000 },
  words: { usual: 100, max: 20_000 },
  percent: { usual: 20, max: 100 },
};

/** @param {Options} options */
export function summarySection({ saved: { length, style }, save, example }) {
  const [choice, amount] = typeof length === "string" ? [length] : Object.entries(length)[0];
  const choices = [...LENGTH_NAMES, ...Object.keys(UNITS)].map((name) => [name, named("length", name)]);
  /** @param {LengthName | LengthUnit} name */
  const pick = (name) =>
    save({ length: name in UNITS ? { [name]: UNITS[name].usual } : /** @type {LengthName} */ (name) });
  const number =
    amount !== undefined &&
    numberInput(
      { id: "amount", key: choice, value: amount, max: UNITS[choice].max, "aria-label": named("length", choice) },
      (value) => save({ length: { [choice]: value } }),
    );
  const trouble = example.failure && h("p.notice", {}, failureLine(example.failure));
  return h(
    "section",
    {},
    h("h2", {}, t("summary")),
    field("length", t("length"), select({ id: "length" }, choices, choice, pick), number),
    field(
      "style",
      t("style"),
      select({ id: "style" }, styles(), style, (style) => save({ style })),
      h("span.quiet", {}, t(style === "indicative" ? "styleIndicativeNote" : "styleInformativeNote")),
    ),
    h(
      "div.sheet",
      { id: "example" },
      h("h3", {}, h("span.quiet", {}, t("example")), " ", t("exampleTitle")),
      example.summary ? summaryView(example.summary) : trouble || placeholder(),
    ),
  );
}
