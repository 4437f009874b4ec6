/** What a tab's new state means for a view: what to wait for, to hold still, and to announce. */

/** @import { TabState } from "../../shared/messages.js" */
import { t } from "../strings.js";
import { failureText } from "../views/notices.js";

const TEMPORARY_FAILURES = ["not-running", "backend-outdated"];

/** @param {TabState} state */
export function awaitsBackend({ phase, failure }) {
  return phase === "failed" && TEMPORARY_FAILURES.includes(failure?.code ?? "");
}

/** @param {TabState} state */
export function isUnfinished({ phase, answer, many, rewrite }) {
  if (phase !== "done") return phase !== "failed";
  return answer === "pending" || many?.phase === "reading" || Boolean(rewrite && !rewrite.result && !rewrite.failure);
}

/**
 * Whether newly read pages, or the model's answer, would replace what the pointer or the focus is on.
 * @param {TabState} before
 * @param {TabState} state
 */
export function wouldMoveUnderUser(before, state) {
  /** @param {TabState} one */
  const pagesRead = ({ many }) => many?.items.filter(({ status }) => status === "read").length ?? 0;
  /** @param {TabState} one */
  const answerOf = ({ summary }) => JSON.stringify([summary?.sentences, summary?.notices]);
  const regrouped = before.many?.digest && pagesRead(state) > pagesRead(before);
  const reanswered = before.answer === "pending" && state.answer === "model" && answerOf(before) !== answerOf(state);
  return Boolean(
    (regrouped || reanswered) && document.querySelector(":is(.digest, .summary):is(:hover, :focus-within)"),
  );
}

/**
 * Tells apart what one tab may show in turn. Results are numbered from 1 in each digest, so a number is no guide.
 * @param {TabState} state
 */
export function contentOf({ subject, summary, many }) {
  return JSON.stringify([subject.kind, summary?.title, many?.items.map((item) => item.tabId ?? item.snippet)]);
}

/**
 * What a screen reader should be told of a state.
 * @param {TabState} state
 */
export function newsOf({ phase, failure, many, rewrite, answer }) {
  if (phase === "failed" && failure) return failureText(failure).title;
  if (phase !== "done") return t(phase === "starting" ? "starting" : "working");
  if (rewrite)
    return rewrite.failure ? failureText(rewrite.failure).title : t(rewrite.result ? "rewriteReady" : "writing");
  if (answer === "model") return t("modelAnswered");
  return t(many?.phase === "reading" ? "readingPages" : "summaryReady");
}
