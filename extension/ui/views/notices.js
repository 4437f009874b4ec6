/** @import { Failure, Notice } from "../../shared/api/types.js" */
/** @import { Child } from "../dom.js" */
import { DEFAULT_PORT } from "../../shared/settings/preferences.js";
import { h } from "../dom.js";
import { toast } from "../status.js";
import { named, numeral, t } from "../strings.js";
import { iconButton } from "./icons.js";

const MOST_PAGE_RUNS = 8;
const SAME_TO_THE_USER = new Map([
  ["method-not-installed", "unknown-method"],
  ["page-too-large", "too-large"],
  ["request-too-large", "too-large"],
  ["text-too-long", "too-large"],
]);

/** @param {Notice} notice */
export function noticeText({ code, message, pages = [] }) {
  const text = named("notice", code);
  if (!text) return message || code;
  return pages.length ? t("onPages", text, pageRuns(pages)) : text;
}

/**
 * As in "2, 5–9".
 * @param {number[]} pages In order.
 */
function pageRuns(pages) {
  const firsts = pages.filter((page, position) => pages[position - 1] !== page - 1);
  const lasts = pages.filter((page, position) => pages[position + 1] !== page + 1);
  const runs = firsts.map((first, position) => [...new Set([first, lasts[position]])].map(numeral).join("–"));
  const listed = runs.length > MOST_PAGE_RUNS ? [...runs.slice(0, MOST_PAGE_RUNS), "…"] : runs;
  return listed.join(t("comma"));
}

/** @param {Notice[]} notices */
export function noticeList(notices) {
  const rows = notices.map((notice) => h("p.notice", { "data-code": notice.code, dir: "auto" }, noticeText(notice)));
  return h("div", {}, rows);
}

/**
 * What went wrong, and the next step.
 * @param {Failure} failure
 */
export function failureText({ code, detail }) {
  const known = SAME_TO_THE_USER.get(code) ?? code;
  const [title, notice, reason] = [named("problem", known), named("notice", code), named("reason", code)];
  if (title) return { title, next: named("next", known) };
  // Where a page has no text at all, the notice about it is the cause.
  if (notice) return { title: t("problem_no_text"), next: notice };
  if (reason) return { title: t("problem_unfetched"), next: t("next_unfetched", reason) };
  return { title: t("problem_unexpected"), next: detail ?? "" };
}

/**
 * Why a result was not read, or only in part.
 * @param {string} reason
 */
export function reasonText(reason) {
  return named("reason", reason) || t("reason_unreachable");
}

/** @param {Failure} failure */
export function failureLine(failure) {
  const { title, next } = failureText(failure);
  return `${title} ${next}`;
}

/**
 * @param {Failure} failure
 * @param {Child[]} remedies
 */
export function problemView(failure, ...remedies) {
  const { title, next } = failureText(failure);
  return h(
    "div.problem",
    { "data-code": failure.code },
    h("h2", {}, title),
    h("p", { dir: "auto" }, next),
    failure.code === "start-failed" && copyable("skimlight doctor"),
    remedies,
  );
}

/** @param {string} text */
export function copyable(text) {
  const button = iconButton("copy", t("copy"), { onclick: () => copy(text) });
  return h("div.copyable", { dir: "ltr" }, h("code", {}, text), button);
}

/** @param {string} text */
export async function copy(text) {
  await navigator.clipboard.writeText(text);
  toast(t("copied"));
}

/** @param {number} [port] */
export function serveCommand(port = DEFAULT_PORT) {
  return copyable(port === DEFAULT_PORT ? "skimlight serve" : `skimlight serve --port ${port}`);
}
