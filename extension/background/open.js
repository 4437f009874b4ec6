/** What happens when a view opens on a tab: the kept result if the page is unchanged, and otherwise a new one. */

/** @import { Source, Summary } from "../shared/api/types.js" */
/** @import { Handlers, Subject, TabState } from "../shared/messages.js" */
import { addressOf } from "../shared/address.js";
import { failureOf, Problem } from "../shared/api/problem.js";
import { prepareToConnect } from "../shared/backend.js";
import { answerWithModel } from "./answer.js";
import { cancel, finished, isRunning, LANES, run } from "./jobs.js";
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

/**
 * Resumes work that a view is waiting for, if the browser has stopped the worker in the middle of it.
 * @type {Handlers["revive"]}
 */
export async function revive({ tabId }) {
  const { state } = await tabAndState(tabId);
  if (!state || LANES.some((lane) => isRunning(tabId, lane))) return;
  if (state.phase === "working" || state.phase === "starting") await open({ tabId, subject: state.subject });
  else show(tabId, state);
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
  if (!subject && earlier?.subject.kind === "tabs") {
    const many = await ofOpenTabs(tab, earlier.many);
    return (many === earlier.many ? show : startOver)(tabId, { ...earlier, phase: "done", many });
  }

  let { state } = await begin(tabId, tab, earlier, { subject: subject ?? { kind: "auto" } });
  try {
    if (subject?.kind === "tabs") return startOver(tabId, { ...state, phase: "done", many: await ofOpenTabs(tab) });
    if (subject?.kind === "link") startOver(tabId, state);
    const connect = prepareToConnect();
    const { document, ...reading } = await read(tab, state.subject, signal);
    // Only now is it known whether the subject is the page or a selection.
    const begun = await begin(tabId, tab, earlier, reading);
    signal.throwIfAborted();
    state = begun.state;
    if (begun.previous !== earlier) cancel(tabId, "answer", "digest", "rewrite");
    await summarizeTab(tabId, tab, { ...begun, document, connect, signal });
  } catch (error) {
    if (!signal.aborted) startOver(tabId, { ...state, phase: "failed", failure: failureOf(error) });
  }
}

/**
 * The state that work on a subject starts from, with what the user chose for that same subject before.
 * @param {number} tabId
 * @param {chrome.tabs.Tab} tab
 * @param {TabState | undefined} earlier
 * @param {Pick<TabState, "subject" | "fingerprint">} known
 * @returns {Promise<{state: TabState, previous: TabState | undefined}>}
 */
async function begin(tabId, tab, earlier, known) {
  const previous = earlier && (await previousState(tabId, earlier, known));
  const chosen = previous?.chosen ?? {};
  const choices = await choicesFrom(chosen);
  return { previous, state: { ...known, url: addressOf(tab), phase: "working", chosen, choices } };
}

/**
 * The last state of the same subject. The page's is set aside while a selection, a link or the open tabs are shown.
 * @param {number} tabId
 * @param {TabState} earlier
 * @param {Pick<TabState, "subject" | "fingerprint">} known
 * @returns {Promise<TabState | undefined>}
 */
async function previousState(tabId, earlier, { subject, fingerprint }) {
  const [wasPage, isPage] = [earlier.subject, subject].map(({ kind }) => kind === "page" || kind === "auto");
  if (wasPage && isPage) return earlier;
  if (wasPage) remember(tabId, "aside", earlier);
  if (!isPage) return fingerprint && fingerprint === earlier.fingerprint ? earlier : undefined;
  const aside = await recall(tabId, "aside");
  return aside?.url === earlier.url ? aside : undefined;
}

/**
 * @param {number} tabId
 * @param {chrome.tabs.Tab} tab
 * @param {Awaited<ReturnType<typeof begin>> & {document: Source, connect: ReturnType<typeof prepareToConnect>, signal: AbortSignal}} job
 */
async function summarizeTab(tabId, tab, { state, previous, document, connect, signal }) {
  const { fingerprint, choices, marking, notices } = state;
  if (previous?.phase === "done" && same([previous.fingerprint, previous.choices], [fingerprint, choices])) {
    return show(tabId, { ...(await withLatestDigest(tabId, previous)), marking });
  }

  const backend = await connect(() => !signal.aborted && startOver(tabId, { ...state, phase: "starting" }));
  const source = (await keptSource(tabId, fingerprint)) ?? document;
  const asked = { ...state, answer: previous?.answer };
  const { summary, answer } = await summarize(tabId, asked, { backend, source, signal }).catch((error) => {
    // Where a page has no text, what could not be read of it is the cause.
    throw failureOf(error).code === "no-text" && notices?.length ? new Problem(notices[0].code) : error;
  });
  /** @type {TabState} */
  const done = { ...state, phase: "done", summary, answer, canRewrite: backend.health.rewrite };
  // A clock or an advertisement changes a page without changing what it says. The slower work on it then still holds.
  if (previous?.summary && same([gist(previous.summary), previous.choices], [gist(summary), choices])) {
    return show(tabId, { ...(await withLatestDigest(tabId, previous)), ...done });
  }
  startOver(tabId, { ...done, many: summary.search && ofResults(tab, summary.search) });
  if (marking !== "none") await repaint(tabId);
}

/**
 * A digest goes on while its page is read again, and going back on its progress would fetch the results twice.
 * @param {number} tabId
 * @param {TabState} previous
 */
async function withLatestDigest(tabId, previous) {
  const latest = await stateOf(tabId);
  const isSame = latest?.many?.source === "results" && latest.fingerprint === previous.fingerprint;
  return isSame ? { ...previous, many: latest.many } : previous;
}

/**
 * @param {number} tabId
 * @param {TabState} state
 */
function startOver(tabId, state) {
  cancel(tabId, "answer", "digest", "marks", "rewrite");
  show(tabId, state);
}

/**
 * Publishes the state, and starts the work that it waits for. A rewrite that ended with the worker is dropped.
 * @param {number} tabId
 * @param {TabState} state
 */
function show(tabId, state) {
  const lostRewrite = !state.rewrite?.result && !isRunning(tabId, "rewrite");
  publish(tabId, lostRewrite ? { ...state, rewrite: undefined } : state);
  if (state.many && !isRunning(tabId, "digest")) carryOn(tabId);
  if (state.answer === "pending" && !isRunning(tabId, "answer")) answerWithModel(tabId);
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
