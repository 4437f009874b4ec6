/** @import { Backend } from "../shared/api/client.js" */
/** @import { Source, Summary } from "../shared/api/types.js" */
/** @import { Choices, Handlers, TabState } from "../shared/messages.js" */
import { failureOf } from "../shared/api/problem.js";
import { preferences } from "../shared/settings/preferences.js";
import { connect } from "../shared/backend.js";
import { answerWithModel } from "./answer.js";
import { cancel, finished, run } from "./jobs.js";
import { carryOn } from "./many.js";
import { repaint } from "./marks.js";
import { keepBlocks, sourceOf } from "./source.js";
import { shownState, update } from "./tab-state.js";

/**
 * @param {Partial<Choices>} chosen
 * @returns {Promise<Choices>}
 */
export async function choicesFrom(chosen) {
  const { length, style, method } = await preferences.load();
  return { length, style, method, query: "", language: "", ...chosen };
}

/**
 * The summary by the state's choices. A query gets the built-in answer, unless the model has answered it already.
 * @param {number} tabId
 * @param {Pick<TabState, "choices" | "fingerprint" | "answer">} state
 * @param {{backend: Backend, source: Source, signal: AbortSignal}} job
 * @returns {Promise<{summary: Summary, answer: TabState["answer"]}>}
 */
export async function summarize(tabId, { choices, fingerprint, answer }, { backend, source, signal }) {
  const { language, ...options } = choices;
  const withModel = Boolean(choices.query) && backend.health.answer_model;
  const modelFollows = withModel && answer !== "model";
  const request = { document: { ...source, language }, ...options, blocks: !source.blocks };
  const reply = await backend.ask("summary", modelFollows ? { ...request, answer_model: false } : request, signal);
  const { blocks, ...summary } = reply;
  if (blocks) keepBlocks(tabId, fingerprint, blocks);
  return { summary, answer: modelFollows ? "pending" : withModel ? "model" : "built-in" };
}

/** @type {Handlers["choose"]} */
export async function choose({ tabId, chosen: changes }) {
  // Until the tab has been read, what is kept may be of the page that it showed before.
  await finished(tabId, "open");
  const before = await shownState(tabId);
  await run(
    tabId,
    "summary",
    async (signal) => {
      const chosen = { ...before.chosen, ...changes };
      const choices = await choicesFrom(chosen);
      const answer = choices.query === before.choices.query && before.answer === "model" ? before.answer : undefined;
      const choosing = { chosen, choices, answer, rewrite: undefined };
      const state = { ...before, ...choosing };
      cancel(tabId, "rewrite", "answer");
      if (state.many) return update(tabId, choosing, signal).then(() => carryOn(tabId));
      if (!state.summary) return update(tabId, choosing, signal);

      await update(tabId, { ...choosing, phase: "working" }, signal);
      const onStarting = () => update(tabId, { phase: "starting" }, signal);
      const [backend, source] = await Promise.all([connect(onStarting), sourceOf(tabId, state)]);
      const made = await summarize(tabId, state, { backend, source, signal });
      await update(tabId, { phase: "done", ...made }, signal);
      signal.throwIfAborted();
      if (made.answer === "pending") answerWithModel(tabId);
      if (state.marking !== "none") await repaint(tabId);
    },
    (error, signal) => update(tabId, { phase: "failed", failure: failureOf(error) }, signal),
  );
}
