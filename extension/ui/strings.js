/** The interface's words. The welcome page is no extension page, so it loads the same files itself. */

/** @typedef {keyof typeof import("../_locales/en/messages.json")} Key */

const RIGHT_TO_LEFT = ["Adlm", "Arab", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"];
const TRANSLATED = ["en", "fa", "id", "sv", "zh"];

/** @type {(key: string, values: string[]) => string} */
let lookUp = (key, values) => chrome.i18n.getMessage(key, values);

/** For a page without the extension's API. */
export async function loadStrings() {
  const wanted = navigator.languages.map((tag) => new Intl.Locale(tag).maximize());
  const { language = "en", script = "" } = wanted.find((locale) => TRANSLATED.includes(locale.language)) ?? {};
  const folder = language === "zh" ? (script === "Hant" ? "zh_TW" : "zh_CN") : language;
  const messages = await (await fetch(`/_locales/${folder}/messages.json`)).json();
  lookUp = (key, values) =>
    messages[key]?.message.replace(/\$(\d)/g, (/** @type {string} */ _, /** @type {number} */ n) => values[n - 1]) ??
    "";
}

/**
 * @param {Key} key
 * @param {(string | number)[]} values
 */
export function t(key, ...values) {
  return lookUp(
    key,
    values.map((value) => (typeof value === "number" ? numeral(value) : value)),
  );
}

/**
 * The words for one of the backend's codes, or "" for a code that is newer than they are.
 * @param {"problem" | "next" | "notice" | "reason" | "type" | "fact" | "length" | "method" | "value"} group
 * @param {string} code
 */
export function named(group, code) {
  return lookUp(`${group}_${code.replace(/\W/g, "_")}`, []);
}

/**
 * Not `Intl.NumberFormat`, whose first use would hold up the popup.
 * @param {number} number
 */
export function numeral(number) {
  const digits = lookUp("digits", []);
  return String(number).replace(/\d/g, (digit) => digits[Number(digit)]);
}

export function adoptLocale() {
  Object.assign(document.documentElement, { lang: t("locale"), dir: t("direction") });
}

/**
 * The attributes for text from a page. Its first letter would mislead where Persian opens with a Latin name.
 * @param {string | undefined} language
 */
export function written(language) {
  if (!language || language === "und") return { lang: "", dir: "auto" };
  try {
    const { script = "" } = new Intl.Locale(language).maximize();
    return { lang: language, dir: RIGHT_TO_LEFT.includes(script) ? "rtl" : "ltr" };
  } catch {
    return written(undefined);
  }
}

/** @param {string} day As YYYY-MM-DD. */
export function dateName(day) {
  const time = Date.parse(day);
  if (Number.isNaN(time)) return day;
  return new Date(time).toLocaleDateString(t("locale"), { dateStyle: "medium", timeZone: "UTC" });
}

/** @type {Intl.DisplayNames | undefined} */
let languageNames;

/** @param {string} language */
export function languageName(language) {
  if (language === "und") return t("unknownLanguage");
  languageNames ??= new Intl.DisplayNames(t("locale"), { type: "language" });
  return languageNames.of(language) ?? language;
}
