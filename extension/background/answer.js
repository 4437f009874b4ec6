/** A question is answered at once by the built-in ranker, and then again by the answer model, where it is installed. */

import { connect } from "../shared/backend.js";
import { run } from "./jobs.js";
import { repaint } from "./marks.js";
import { sourceOf } from "./source.js";
import { shownState, update } from "./tab-state.js";

/**
 * Replaces the tab's summary with the model's. If that fails, the built-in answer stays.
 * @param {number} tabId
 */
export function answerWithModel(tabId) {
  return run(
    tabId,
    "answer",
    async (signal) => {
      const state = await shownState(tabId);
      const { language, ...options } = state.choices;
      const [backend, document] = await Promise.all([connect(), sourceOf(tabId, state)]);
      const summary = await backend.ask("summary", { document, ...options }, signal);
      await update(tabId, { summary, answer: "model" }, signal);
      if (!signal.aborted && (await shownState(tabId)).marking === "highlight") await repaint(tabId);
    },
    (_, signal) => update(tabId, { answer: "built-in" }, signal),
  );
}
