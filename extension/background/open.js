/** What happens when a view opens on a tab: the kept result if the page is unchanged, and otherwise a new one. */

/** @import { Summary } from "../shared/api/types.js" */
/** @import { Handlers, Subject, TabState } from "../shared/messages.js" */
import { addressOf } from "../shared/address.js";
import { failureOf, Problem } from "../shared/api/problem.js";
import { connect, runningBackend } from "../shared/backend.js";
import { cancel, finished, isRunning, run } from "./jobs.js";
import { carryOn, ofOpenTabs, ofResults } from "./many.js";
import { repaint } from "./marks.js";
import { keptSource, read } from "./source.js";
import { recall, remember } from "./store.js";
import { choicesFrom, summarize } from "./summarize.js";
import { forViews, publish, stateOf, tabAndState } from "./tab-state.js";

/**
 * What a menu entry asked for, until the popup has opened.
 * @type {Map<number, Subject>}
 */
export const requested = new Map();

/** @type {Handlers["open"]} */
export async function open({ tabId, subject = requested.get(tabId) }) {
  requested.delete(tabId);
  cancel(tabId, "summary");
  await run(tabId, "open", (signal) => openTab(tabId, subject, signal));
  return openedState(tabId);
}

/**
 * Opens what the user last chose for this page, where the button goes by what is selected now.
 * @type {Handlers["resume"]}
 */
export async function resume({ tabId }) {
  const { state: earlier } = await tabAndState(tabId);
  const isFixed = earlier?.subject.kind === "link" || earlier?.subject.kind === "selection";
  if (isFixed && ["done", "failed"].includes(earlier.phase)) show(tabId, earlier);
  else await open({ tabId, subject: earlier?.subject.kind === "tabs" ? undefined : earlier?.subject });
}

/** @param {number} tabId */
export async function openedState(tabId) {
  // Where another view has taken over, the state is the old page's until that is done.
  await finished(tabId, "open");
  const state = await stateOf(tabId);
  return state && forViews(state);
}

/**
 * @param {number} tabId
 * @param {Subject | undefined} subject
 * @param {AbortSignal} signal
 */
async function openTab(tabId, subject, signal) {
  const { tab, state: earlier } = await tabAndState(tabId);
  if (!subject && earlier?.subject.kind === "tabs") return show(tabId, { ...earlier, phase: "done" });

  const previous = await ownState(tabId, earlier, subject);
  const chosen = previous?.chosen ?? {};
  const choices = await choicesFrom(chosen);
  /** @type {TabState} */
  const state = { url: addressOf(tab), subject: subject ?? { kind: "auto" }, phase: "working", chosen, choices };
  try {
    if (subject?.kind === "tabs") startOver(tabId, { ...state, phase: "done", many: await ofOpenTabs(tab) });
    else await summarizeTab(tabId, tab, { state, previous, signal });
  } catch (error) {
    if (!signal.aborted) startOver(tabId, { ...state, phase: "failed", failure: failureOf(error) });
  }
}

/**
 * The page's own state is set aside while a link or the open tabs are shown, and is taken up again afterwards.
 * @param {number} tabId
 * @param {TabState | undefined} earlier
 * @param {Subject | undefined} subject
 * @returns {Promise<TabState | undefined>} What a summary of this subject may build on.
 */
async function ownState(tabId, earlier, subject) {
  if (!earlier) return undefined;
  const [wasAway, goesAway] = [earlier.subject, subject].map((one) => one?.kind === "link" || one?.kind === "tabs");
  if (!wasAway && goesAway) remember(tabId, "aside", earlier);
  if (goesAway) return undefined;
  if (!wasAway) return earlier;
  cancel(tabId, "digest", "rewrite");
  const aside = await recall(tabId, "aside");
  return aside?.url === earlier.url ? aside : undefined;
}

/**
 * @param {number} tabId
 * @param {chrome.tabs.Tab} tab
 * @param {{state: TabState, previous: TabState | undefined, signal: AbortSignal}} job
 */
async function summarizeTab(tabId, tab, { state, previous, signal }) {
  if (state.subject.kind === "link") startOver(tabId, state);
  // Greeted while the page is read, but started only if the page turns out to need it.
  const greeting = runningBackend();
  const { document, ...reading } = await read(tab, state.subject, signal);
  signal.throwIfAborted();
  const current = { ...state, ...reading };
  if (
    previous?.phase === "done" &&
    previous.fingerprint === reading.fingerprint &&
    same(previous.choices, state.choices)
  ) {
    return show(tabId, { ...previous, marking: reading.marking });
  }

  const onStarting = () => !signal.aborted && startOver(tabId, { ...state, phase: "starting" });
  const backend = (await greeting) ?? (await connect(onStarting));
  const kept = await keptSource(tabId, reading.fingerprint);
  const summary = await summarize(tabId, current, { backend, source: kept ?? document, signal }).catch((error) => {
    // Where a page has no text, what could not be read of it is the cause.
    throw failureOf(error).code === "no-text" && reading.notices.length ? new Problem(reading.notices[0].code) : error;
  });
  /** @type {TabState} */
  const done = { ...current, phase: "done", summary, canRewrite: backend.health.rewrite };
  // A clock or an advertisement changes a page without changing what it says. The slower work on it then still holds.
  if (previous?.summary && same([gist(previous.summary), previous.choices], [gist(summary), state.choices])) {
    return show(tabId, { ...previous, ...done });
  }
  startOver(tabId, { ...done, many: summary.search && ofResults(tab, summary.search) });
  if (reading.marking !== "none") await repaint(tabId);
}

/**
 * @param {number} tabId
 * @param {TabState} state
 */
function startOver(tabId, state) {
  cancel(tabId, "digest", "marks", "rewrite");
  show(tabId, state);
}

/**
 * Work that ended with the worker is picked up, or dropped.
 * @param {number} tabId
 * @param {TabState} state
 */
function show(tabId, state) {
  const lostRewrite = !state.rewrite?.result && !isRunning(tabId, "rewrite");
  publish(tabId, lostRewrite ? { ...state, rewrite: undefined } : state);
  if (state.many && !isRunning(tabId, "digest")) carryOn(tabId);
}

/** @param {Summary} summary */
function gist({ search, sentences }) {
  return search ? [search.query, search.results.map((result) => result.url)] : sentences;
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function same(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
