/** @import { Backend } from "../shared/api/client.js" */
/** @import { Source } from "../shared/api/types.js" */
/** @import { Choices, Handlers, TabState } from "../shared/messages.js" */
import { failureOf } from "../shared/api/problem.js";
import { preferences } from "../shared/settings/preferences.js";
import { connect } from "../shared/backend.js";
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
 * @param {number} tabId
 * @param {Pick<TabState, "choices" | "fingerprint">} state
 * @param {{backend: Backend, source: Source, signal: AbortSignal}} job
 */
export async function summarize(tabId, { choices, fingerprint }, { backend, source, signal }) {
  const { language, ...options } = choices;
  const request = { document: { ...source, language }, ...options, blocks: !source.blocks };
  const { blocks, ...summary } = await backend.ask("summary", request, signal);
  if (blocks) keepBlocks(tabId, fingerprint, blocks);
  return summary;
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
      const state = { ...before, chosen, choices: await choicesFrom(chosen) };
      const choosing = { chosen, choices: state.choices, rewrite: undefined };
      cancel(tabId, "rewrite");
      if (state.many) return update(tabId, choosing, signal).then(() => carryOn(tabId));
      if (!state.summary) return update(tabId, choosing, signal);

      await update(tabId, { ...choosing, phase: "working" }, signal);
      const onStarting = () => update(tabId, { phase: "starting" }, signal);
      const [backend, source] = await Promise.all([connect(onStarting), sourceOf(tabId, state)]);
      const summary = await summarize(tabId, state, { backend, source, signal });
      await update(tabId, { phase: "done", summary }, signal);
      if (state.marking !== "none") await repaint(tabId);
    },
    (error, signal) => update(tabId, { phase: "failed", failure: failureOf(error) }, signal),
  );
}
