/** Notices that a page's text has changed under the side panel, which no event of the browser tells. */

/** @import { Session } from "./session.js" */

const INTERVAL_MS = 1000;
/** On a page so large that a look is slow, the looks take at most this share of the time. */
const BUSY_SHARE = 0.05;
/** Clocks, tickers and advertisements change less of a page than this. */
const CHANGED_SHARE = 0.05;

/**
 * Summarizes the page again whenever much of its text has changed, or a sentence of its summary has gone.
 * @param {Session} session
 * @returns {() => void} To call when the panel turns to a page, which may have changed before the first look.
 */
export function watchPage(session) {
  /** @type {string | undefined} The page's text when it was last summarized. */
  let known;

  async function look() {
    const { tab, state } = session;
    if (tab?.id === undefined || !showsPage(session) || document.hidden) return;
    const injection = { target: { tabId: tab.id }, func: visibleText, injectImmediately: true };
    // A tab that shows a dialog does not answer, and must not end the watch on the others.
    const [frame] = await Promise.race([
      chrome.scripting.executeScript(injection).catch(() => []),
      new Promise((resolve) => setTimeout(resolve, INTERVAL_MS, [])),
    ]);
    if (typeof frame?.result !== "string" || session.state !== state || session.choosing) return;
    const sentences = state?.summary?.sentences.map(({ text }) => text) ?? [];
    // What was summarized is not in the page's text, as with a video, so only the title tells of a change.
    const text = state?.markable === false ? frame.result.split("\n")[0] : frame.result;
    if (known !== undefined && !hasChanged(known, text, sentences)) return;
    known = text;
    session.open({ kind: "page" });
  }

  async function keepLooking() {
    const start = performance.now();
    await look();
    const took = performance.now() - start;
    setTimeout(keepLooking, took < INTERVAL_MS ? Math.max(INTERVAL_MS, took / BUSY_SHARE) : INTERVAL_MS);
  }

  keepLooking();
  return () => (known = undefined);
}

/** @param {Session} session */
function showsPage({ state }) {
  const ofPage = state?.subject.kind === "page" || state?.subject.kind === "auto";
  // A PDF would have to be fetched again, and does not change.
  const isPdf = state?.summary?.sentences[0]?.page !== undefined;
  return ofPage && !isPdf && (state.phase === "done" || state.phase === "failed");
}

/**
 * @param {string} before
 * @param {string} now
 * @param {string[]} sentences
 */
function hasChanged(before, now, sentences) {
  const changedLines = new Set(before.split("\n")).symmetricDifference(new Set(now.split("\n")));
  if ([...changedLines].join("").length > CHANGED_SHARE * Math.max(before.length, now.length)) return true;
  return sentences.some((sentence) => before.includes(sentence) && !now.includes(sentence));
}

/** Runs in the page, so it can use nothing else of this file. */
function visibleText() {
  /** @type {(root: ParentNode) => string[]} */
  const textsIn = (root) => [
    ...[...root.children].map((child) => /** @type {HTMLElement} */ (child).innerText ?? ""),
    ...[...root.querySelectorAll("*")].flatMap((element) => {
      const inner = element.shadowRoot ?? /** @type {HTMLIFrameElement} */ (element).contentDocument;
      return inner ? textsIn(inner) : [];
    }),
  ];
  return [document.title, ...textsIn(document)].join("\n");
}
