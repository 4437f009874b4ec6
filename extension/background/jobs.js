/** Work in progress. A tab has at most one job in each lane, and a new one supersedes the old. */

export const LANES = /** @type {const} */ (["open", "summary", "answer", "digest", "marks", "rewrite"]);

/** @typedef {(typeof LANES)[number]} Lane */

/** Chromium stops a worker after 30 seconds without a call to its API, even while it waits for a reply. */
const HEARTBEAT_MS = 20_000;

/** @type {Map<string, AbortController>} */
const running = new Map();
const endings = new EventTarget();

/**
 * @param {number} tabId
 * @param {Lane} lane
 * @param {(signal: AbortSignal) => Promise<unknown>} work
 * @param {(error: unknown, signal: AbortSignal) => unknown} [onFailure] Not called for a superseded job.
 */
export async function run(tabId, lane, work, onFailure) {
  cancel(tabId, lane);
  const key = `${tabId}:${lane}`;
  const job = new AbortController();
  running.set(key, job);
  const heartbeat = setInterval(() => chrome.runtime.getPlatformInfo(), HEARTBEAT_MS);
  try {
    await work(job.signal);
  } catch (error) {
    if (job.signal.aborted) return;
    if (!onFailure) throw error;
    await onFailure(error, job.signal);
  } finally {
    clearInterval(heartbeat);
    if (running.get(key) === job) running.delete(key);
    endings.dispatchEvent(new Event(key));
  }
}

/**
 * Waits until the lane is free.
 * @param {number} tabId
 * @param {Lane} lane
 */
export async function finished(tabId, lane) {
  while (isRunning(tabId, lane)) {
    await new Promise((resolve) => endings.addEventListener(`${tabId}:${lane}`, resolve, { once: true }));
  }
}

/**
 * @param {number} tabId
 * @param {Lane[]} lanes
 */
export function cancel(tabId, ...lanes) {
  for (const lane of lanes) {
    running.get(`${tabId}:${lane}`)?.abort();
    running.delete(`${tabId}:${lane}`);
  }
}

/**
 * @param {number} tabId
 * @param {Lane} lane
 */
export function isRunning(tabId, lane) {
  return running.has(`${tabId}:${lane}`);
}
