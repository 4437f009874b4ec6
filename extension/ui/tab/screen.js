/** The whole of a popup or side panel: a header, a body that scrolls, and tools. */

/** @import { Subject } from "../../shared/messages.js" */
/** @import { Child } from "../dom.js" */
/** @import { Session } from "./session.js" */
import { h, render } from "../dom.js";
import { t } from "../strings.js";
import { placeholder } from "../views/summary.js";
import { failureScreen } from "./failure.js";
import { header } from "./header.js";
import { singleScreen } from "./single.js";

/** @typedef {{title?: Child, button?: Child, meta?: Child[], fixedLength?: boolean, body: Child[], footer?: Child[]}} Screen */

/**
 * Most pages are no search page, so the digest's views load only when they are needed.
 * @type {typeof import("./many.js") | undefined}
 */
let many;

/** The choices behind the summary that was last drawn. */
let drawnWith = "";

/**
 * @param {Session} session
 * @param {{button?: Child, idle?: Screen}} surface What differs between the popup and the side panel.
 */
export function drawScreen(session, surface) {
  const { state, tab } = session;
  if (state?.many && !many) {
    import("./many.js").then((module) => {
      many = module;
      drawScreen(session, surface);
    });
    return;
  }
  const screen = surface.idle ?? screenOf(session);
  const region = {
    key: `${tab?.id} ${state?.subject.kind}`,
    tabindex: 0,
    role: "region",
    "aria-label": t("summary"),
    onpointerleave: () => !state?.many && session.release(),
  };
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  main.dataset.phase = surface.idle ? "idle" : (state?.phase ?? "working");
  render(main, [
    header(session, screen, surface.button),
    h("div.body", region, state && subjectNote(session, state.subject), screen.body),
    screen.footer && h("footer", {}, screen.footer),
  ]);
  if (state?.phase === "done") rewindIfNew(main, JSON.stringify(state.choices));
  if (state?.summary && !performance.getEntriesByName("summary").length) performance.mark("summary");
}

/**
 * A new summary is read from its start, where any notice about it stands.
 * @param {HTMLElement} main
 * @param {string} choices
 */
function rewindIfNew(main, choices) {
  if (drawnWith && drawnWith !== choices) {
    for (const scroller of [main, main.querySelector(".body")]) scroller?.scrollTo(0, 0);
  }
  drawnWith = choices;
}

/**
 * @param {Session} session
 * @returns {Screen}
 */
function screenOf(session) {
  const { state } = session;
  if (state?.phase === "failed" && state.failure) return failureScreen(session, state.failure);
  if (state?.many && many) return many.manyScreen(session, state, state.many);
  if (state?.summary && state.phase !== "starting") return singleScreen(session, state, state.summary);
  return { meta: [state?.phase === "starting" && h("span", {}, t("starting"))], body: [placeholder()] };
}

/**
 * Says so where the summary is of something other than the page.
 * @param {Session} session
 * @param {Subject} subject
 */
function subjectNote(session, { kind }) {
  if (kind !== "selection" && kind !== "link" && kind !== "tabs") return;
  const note = t(/** @type {const} */ ({ selection: "ofSelection", link: "ofLink", tabs: "ofTabs" })[kind]);
  const back = h(
    "button.link",
    { id: "whole-page", onclick: () => session.open({ kind: "page" }) },
    t("summarizePage"),
  );
  return h("p.notice.row", { "data-code": kind }, h("span", {}, note), back);
}
