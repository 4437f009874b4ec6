/** @import { Failure, Notice } from "../../shared/api/types.js" */
/** @import { Child } from "../dom.js" */
import { DEFAULT_PORT } from "../../shared/settings/preferences.js";
import { h } from "../dom.js";
import { toast } from "../status.js";
import { named, numeral, t } from "../strings.js";
import { iconButton } from "./icons.js";

const MOST_PAGE_RUNS = 8;
/** Only the launcher knows the cause of these, so its own words are shown. */
const OF_LAUNCHER = ["start-failed", "not-answering", "launcher-broken"];
const SAME_TO_THE_USER = new Map([
  ["method-not-installed", "unknown-method"],
  ["page-too-large", "too-large"],
  ["request-too-large", "too-large"],
  ["text-too-long", "too-large"],
]);

/** @param {Notice} notice */
export function noticeText({ code, message, pages = [], encoding }) {
  const text = encoding ? t("guessedEncoding", encoding) : named("notice", code);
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
  return named("reason", reason === "page-not-found" ? "missing" : reason) || t("reason_unreachable");
}

/** @param {Failure} failure */
export function failureLine(failure) {
  const { title, next } = failureText(failure);
  return `${title} ${next}`;
}

/**
 * What went wrong, the next step, and the command for that step if it has one.
 * @param {Failure} failure
 * @param {number | undefined} port The backend's.
 * @param {Child[]} remedies
 */
export function problemView(failure, port, ...remedies) {
  const { title, next } = failureText(failure);
  const { code, detail, command } = failure;
  const flags = port && port !== DEFAULT_PORT ? `--port ${port}` : "";
  const serve = `serve ${flags}`.trim();
  const subcommand = { "not-running": serve, "start-failed": "doctor", "not-answering": "doctor" }[code];
  const commandLine = subcommand && copyable(`${command ?? "skimlight"} ${subcommand}`);
  // Without a launcher, nothing tells how Skimlight was installed, and only a package puts its command on PATH.
  const steps =
    code === "not-running" && !command
      ? [
          h("p", {}, t("startInFolder")),
          copyable(flags ? `make run ARGS="${flags}"` : "make run"),
          h("p", {}, t("startAsPackage")),
        ]
      : h("p", { dir: "auto" }, next);
  return h(
    "div.problem",
    { "data-code": code },
    h("h2", {}, title),
    OF_LAUNCHER.includes(code) && detail && h("p.detail", { lang: "en", dir: "ltr" }, detail),
    steps,
    commandLine,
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
