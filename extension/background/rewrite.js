/** @import { Handlers } from "../shared/messages.js" */
import { failureOf } from "../shared/api/problem.js";
import { connect } from "../shared/backend.js";
import { cancel, run } from "./jobs.js";
import { sourceOf } from "./source.js";
import { shownState, update } from "./tab-state.js";

/** @type {Handlers["rewrite"]} */
export function rewrite({ tabId, style }) {
  return run(
    tabId,
    "rewrite",
    async (signal) => {
      const state = await shownState(tabId);
      await update(tabId, { rewrite: { style } }, signal);
      const [backend, document] = await Promise.all([connect(), sourceOf(tabId, state)]);
      const result = await backend.ask("rewrite", { document, style, length: state.choices.length }, signal);
      await update(tabId, { rewrite: { style, result } }, signal);
    },
    (error, signal) => update(tabId, { rewrite: { style, failure: failureOf(error) } }, signal),
  );
}

/** @type {Handlers["dropRewrite"]} */
export function dropRewrite({ tabId }) {
  cancel(tabId, "rewrite");
  return update(tabId, { rewrite: undefined });
}
