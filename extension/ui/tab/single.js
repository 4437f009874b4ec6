/* global skimDirection */
/** @import { Summary } from "../../shared/api/types.js" */
/** @import { Marking, TabState } from "../../shared/messages.js" */
/** @import { Child } from "../dom.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Session } from "./session.js" */
import { h } from "../dom.js";
import { announce } from "../status.js";
import { t } from "../strings.js";
import { focusBox, measures } from "../views/controls.js";
import { iconButton, toolButton } from "../views/icons.js";
import { copy } from "../views/notices.js";
import { rewriteView } from "../views/rewrite.js";
import { phraseList, summaryView } from "../views/summary.js";
import { filingForm, startFiling } from "./filing.js";

/**
 * @param {Session} session
 * @param {TabState} state
 * @param {Summary} pageSummary
 * @returns {Screen}
 */
export function singleScreen(session, state, pageSummary) {
  const { choices, rewrite, marking } = state;
  const shown = session.local.held?.summary ?? pageSummary;
  const summary = { ...shown, notices: [...(state.notices ?? []), ...shown.notices] };
  const [first] = summary.sentences;
  const inPage = state.subject.kind !== "link" && state.markable !== false;
  const seeks = state.subject.kind !== "link" && first?.seconds !== undefined;
  const jump = inPage || seeks ? session.jump : undefined;
  const markable = inPage && first && first.page === undefined;

  /** @param {Marking} mode */
  const toggle = (mode) => ({
    id: mode,
    "aria-pressed": String(marking === mode),
    onclick: () => session.ask("mark", { marking: marking === mode ? "none" : mode }),
  });
  const restyle = (/** @type {NonNullable<typeof rewrite>["style"]} */ style) => session.ask("rewrite", { style });
  const startRewrite = () => {
    document.querySelector(".body")?.scrollTo(0, 0);
    restyle(rewrite?.style ?? choices.style);
  };
  const drop = () => {
    document.getElementById("rewrite")?.focus();
    session.ask("dropRewrite", {});
  };
  const copyAll = async () => copy((await import("../markdown.js")).summaryMarkdown(summary, rewrite?.result));
  const tools = h(
    "div.tools",
    {},
    markable && toolButton("highlight", t("highlight"), { ...toggle("highlight"), title: t("highlightHint") }),
    markable && toolButton("skim", t("skim"), { ...toggle("skim"), title: t("skimHint") }),
    state.canRewrite && toolButton("rewrite", t("rewrite"), { id: "rewrite", onclick: startRewrite }),
    h("span.spacer"),
    toolButton("copy", t("copy"), { id: "copy", title: t("copyMarkdown"), onclick: copyAll }),
    !session.tab?.incognito &&
      iconButton("file", t("fileUnder"), { id: "file", onclick: () => startFiling(session, summary) }),
  );
  return {
    meta:
      state.answer === "pending"
        ? [h("span", { id: "answering" }, t("modelReading"))]
        : measures(summary, choices.language, session.choose),
    body: [rewrite && rewriteView(rewrite, { jump, restyle, drop }), summaryView(summary, jump)],
    footer: [
      filingForm(session),
      marking === "skim" && skimBar(session, state),
      answerTray(session, state, summary) ?? phraseList(summary, choices.query, session.choose),
      focusBox(choices, session.choose),
      tools,
    ],
  };
}

/**
 * Loaded at the first question, since a plain summary has no use for it.
 * @type {(() => Child) | undefined}
 */
let modelOffer;

/**
 * The model's answer where it waits to be shown, or the offer of the model where the query is a question.
 * @param {Session} session
 * @param {TabState} state
 * @param {Summary} summary
 */
function answerTray(session, { answer, choices: { query } }, { keyphrases, notices }) {
  if (session.local.held) {
    const show = h("button.primary", { id: "show-answer", onclick: session.release }, t("show"));
    return h("div.tray.row", {}, h("p", {}, t("modelAnswered")), show);
  }
  const damaged = notices.some(({ code }) => code === "answer-model-damaged");
  if (!damaged && (answer === "model" || answer === "pending" || keyphrases.includes(query) || !isQuestion(query)))
    return undefined;
  if (!modelOffer) {
    modelOffer = () => undefined;
    import("./model-offer.js").then(async ({ startOffer }) => {
      modelOffer = await startOffer(session);
      session.draw();
    });
  }
  return modelOffer();
}

/**
 * Tells a question from a keyword or two.
 * @param {string} query
 */
function isQuestion(query) {
  if (!query) return false;
  const words = [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(query)];
  return /[?？؟]/.test(query) || words.filter((word) => word.isWordLike).length > 2;
}

/**
 * @param {Session} session
 * @param {TabState} state
 */
function skimBar(session, { skimPercent }) {
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => {
    session.set({ step: undefined });
    session.ask("mark", { marking: "skim", percent: target.valueAsNumber });
  };
  const { step } = session.local;
  const share = skimPercent ? t("skimShare", skimPercent) : "";
  const slider = { id: "skim-share", type: "range", min: 5, max: 50, step: 5, value: skimPercent, oninput };
  return h(
    "div.tray",
    {},
    h(
      "div.row",
      {},
      h("input", { ...slider, "aria-label": t("skimHint"), "aria-valuetext": share }),
      h("span.share", {}, share),
      iconButton("previous", t("previousSentence"), { id: "skim-previous", onclick: () => stepSkim(session, -1) }),
      iconButton("next", t("nextSentence"), { id: "skim-next", onclick: () => stepSkim(session, 1) }),
    ),
    h("p.row.quiet", {}, h("span", {}, t("skimKeys")), step && t("stepOf", step.index + 1, step.count)),
  );
}

/**
 * The keys that step through the sentences in the page do so here too.
 * @param {Session} session
 * @param {KeyboardEvent} event
 */
export function onSkimKey(session, event) {
  const direction = session.state?.marking === "skim" && skimDirection(event);
  if (direction) stepSkim(session, direction);
}

/**
 * @param {Session} session
 * @param {1 | -1} by
 */
async function stepSkim(session, by) {
  const step = (await session.ask("step", { by }))?.value ?? undefined;
  session.set({ step });
  if (step) announce(t("stepOf", step.index + 1, step.count));
}
