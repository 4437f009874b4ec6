/** What shapes a summary: its length, focus, style and language. */

/** @import { LengthName, Summary } from "../../shared/api/types.js" */
/** @import { Choices } from "../../shared/messages.js" */
/** @import { Props } from "../dom.js" */
import { h, render } from "../dom.js";
import { languageName, named, numeral, t, written } from "../strings.js";
import { positions } from "./sentences.js";

/** @typedef {(chosen: Partial<Choices>) => void} Choose */

/** @type {LengthName[]} */
export const LENGTH_NAMES = ["headline", "very-brief", "brief", "long"];

const WORDS_PER_MINUTE = 230;
const TYPING_PAUSE_MS = 250;
const LANGUAGES =
  "af am ar bg bn ca cs cy da de el en es et eu fa fi fr ga gu he hi hr hu hy id it ja ka km kn ko lo lt lv mk ml mr " +
  "ms my ne nl no pa pl pt ro ru si sk sl so sq sr sv sw ta te th tl tr uk ur vi zh-Hans zh-Hant";

/**
 * @param {Props} props
 * @param {string[][]} options Each a value and its label.
 * @param {string} current
 * @param {(value: any) => void} onChange
 */
export function select(props, options, current, onChange) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => onChange(target.value);
  const choices = options.map(([value, label]) => h("option", { value, selected: value === current }, label));
  return h("select", { ...props, onchange }, choices);
}

/**
 * @param {Choices["length"] | undefined} current
 * @param {Choose} choose
 * @param {Choices["length"]} [preferred] Offered beside the four names if it is a number.
 */
export function lengthPicker(current, choose, preferred) {
  const lengths = typeof preferred === "object" ? [...LENGTH_NAMES, preferred] : LENGTH_NAMES;
  const options = lengths.map((length) => {
    const checked = JSON.stringify(length) === JSON.stringify(current);
    const [id, label] = typeof length === "string" ? [length, named("length", length)] : ["custom", t("customLength")];
    const radio = h("input", {
      type: "radio",
      name: "length",
      id: `length-${id}`,
      checked,
      onchange: () => choose({ length }),
    });
    return h("label", {}, radio, h("span", {}, label));
  });
  return h("div.segments", { role: "radiogroup", "aria-label": t("length") }, options);
}

let typing = 0;

/**
 * @param {Pick<Choices, "query" | "style">} choices
 * @param {Choose} choose
 */
export function focusBox({ query, style }, choose) {
  /** @param {number} delay */
  const after = (delay) => (/** @type {Event & {currentTarget: HTMLFormElement}} */ event) => {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get("query"));
    clearTimeout(typing);
    // Half-typed pinyin is no query.
    if (event instanceof InputEvent && event.isComposing) return;
    typing = setTimeout(() => choose({ query: typed.trim() }), delay);
  };
  const field = { id: "focus", name: "query", type: "search", dir: "auto", maxlength: 500, autocomplete: "off" };
  return h(
    "div.focus",
    {},
    h(
      "form",
      { role: "search", onsubmit: after(0), oninput: after(TYPING_PAUSE_MS), oncompositionend: after(0) },
      h("input", { ...field, value: query, placeholder: t("focus"), "aria-label": t("focus") }),
    ),
    select({ id: "style", "aria-label": t("style"), title: t("style") }, styles(), style, (style) => choose({ style })),
  );
}

export function styles() {
  return [
    ["indicative", t("styleIndicative")],
    ["informative", t("styleInformative")],
  ];
}

/**
 * The language, which can be corrected, the reading time, how much the summary keeps, and from where.
 * @param {Summary} summary
 * @param {string} corrected
 * @param {Choose} choose
 */
export function measures({ language, sentences, size, source_size }, corrected, choose) {
  const minutes = Math.max(1, Math.round(source_size.words / WORDS_PER_MINUTE));
  const kept = Math.round((100 * size.words) / source_size.words) || `<${numeral(1)}`;
  return [
    languagePicker(language, corrected, choose),
    source_size.words > 0 && h("span", {}, t("minutes", minutes)),
    size.words > 0 && h("span", {}, t("kept", kept)),
    size.sentences > 0 &&
      size.sentences < source_size.sentences &&
      positions(sentences, source_size.sentences, written(language)),
  ];
}

/** Naming and sorting every language would hold up the first paint, so that waits until the list is reached for. */
let listWanted = false;

/**
 * @param {string} language
 * @param {string} corrected
 * @param {Choose} choose
 */
function languagePicker(language, corrected, choose) {
  const picker = () => {
    const tags = listWanted ? new Set([language, ...LANGUAGES.split(" ")]) : [language];
    const options = [...tags].map((tag) => [tag, languageName(tag)]);
    options.sort((one, other) => one[1].localeCompare(other[1], t("locale")));
    if (corrected) options.unshift(["", t("detectLanguage")]);
    const props = {
      id: "language",
      "aria-label": t("language"),
      title: t("language"),
      onfocus: fill,
      onpointerover: fill,
    };
    return select(props, options, language, (language) => choose({ language }));
  };
  /** @param {{currentTarget: Element}} event */
  const fill = ({ currentTarget }) => {
    if (listWanted) return;
    listWanted = true;
    render(currentTarget, picker().children);
  };
  return h("span.picker", {}, h("span", { "aria-hidden": "true" }, languageName(language)), picker());
}
