/** The whole of a popup or side panel: a header, a body that scrolls, and tools. */

/** @import { Subject } from "../../messages.js" */
/** @import { Child } from "../dom.js" */
/** @import { Session } from "./session.js" */
import { h, render } from "../dom.js";
import { outward, siteOf } from "../links.js";
import { t, written } from "../strings.js";
import { lengthPicker, measures } from "../views/controls.js";
import { iconButton } from "../views/icons.js";
import { placeholder } from "../views/summary.js";
import { failureScreen } from "./failure.js";
import { singleScreen } from "./single.js";

/** @typedef {{title?: Child, meta?: Child[], body: Child[], footer?: Child[]}} Screen */

/**
 * Most pages are no search page, so the digest's views load only when they are needed.
 * @type {typeof import("./many.js") | undefined}
 */
let many;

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
  const { title, meta, body, footer } = surface.idle ?? screenOf(session);
  const summary = state?.phase === "failed" ? undefined : state?.summary;
  const pageTitle = summary?.title || (state?.subject.kind === "link" ? siteOf(state.subject.url) : tab?.title);
  const ofLink = state?.subject.kind === "link";
  const heading =
    title ??
    h(
      ofLink ? "a" : "span",
      { ...written(summary?.language), ...(ofLink && outward(summary?.url)) },
      pageTitle || "Skimlight",
    );
  const adjustable = !surface.idle && state?.phase !== "failed";
  const header = h(
    "header",
    {},
    h(
      "div.row",
      {},
      h("h1", { title: pageTitle }, heading),
      iconButton("tabs", t("summarizeTabs"), { id: "open-tabs", onclick: () => session.open({ kind: "tabs" }) }),
      surface.button,
      iconButton("options", t("options"), { id: "options", onclick: () => chrome.runtime.openOptionsPage() }),
    ),
    h("div.meta", {}, meta ?? (summary && state && measures(summary, state.choices.language, session.choose))),
    adjustable &&
      lengthPicker(state?.choices.length ?? session.preferred?.length, session.choose, session.preferred?.length),
  );
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  main.dataset.phase = surface.idle ? "idle" : (state?.phase ?? "working");
  render(main, [
    header,
    h(
      "div.body",
      { key: `${tab?.id} ${state?.subject.kind}`, tabindex: 0, role: "region", "aria-label": t("summary") },
      state && subjectNote(session, state.subject),
      body,
    ),
    footer && h("footer", {}, footer),
  ]);
  if (summary && !performance.getEntriesByName("summary").length) performance.mark("summary");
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
