/** Takes a digest from its snippets to its full pages. All progress is in the state, so any call can take it up. */
/** @import { DigestState, Item, Job } from "../../shared/digest.js" */
import { mayReadSites } from "../../shared/permission.js";
import { readItems } from "./reading.js";
import { sourceOf } from "./state.js";

/**
 * Does whatever is left to do, and publishes each change.
 * @param {DigestState} state
 * @param {Job} job
 * @returns {Promise<DigestState>}
 */
export async function advance(state, job) {
  /** @param {Partial<DigestState>} change */
  function update(change) {
    job.signal.throwIfAborted();
    state = { ...state, ...change };
    job.publish(state);
  }

  const wanted = state.phase === "snippets" ? state.listed : state.phase !== "done";
  const reading = wanted && (await mayReadSites());
  // The permission may have been withdrawn while the work was stopped.
  update({ phase: reading ? "reading" : state.phase === "reading" ? "awaiting-permission" : state.phase });

  if (!state.current) update({ digest: await digestOf(state, job), current: true });
  if (!reading) return state;

  const unread = state.items.filter((item) => item.status === "unread");
  await readItems(unread, state.query, job, (read) => {
    update({ items: state.items.map((item) => (item.id === read.id ? read : item)) });
  });
  update({ digest: await digestOf(state, job), phase: "done" });
  return state;
}

/**
 * @param {DigestState} state
 * @param {Job} job
 */
async function digestOf({ source, items, query }, { ask, options, signal }) {
  /** @param {Item} item */
  const hasText = (item) => source === "results" || item.status === "read";
  const documents = items.filter(hasText).map((item) => ({ ...sourceOf(item), id: item.id }));
  return documents.length ? ask("digest", { ...options, documents, query }, signal) : null;
}
