/**
 * What is kept about each tab. Session storage outlasts the worker, and is never written to disk.
 * What was written longest ago makes room for what is new.
 */

/** The browser allows 10 MB. */
const BUDGET_BYTES = 8_000_000;
const LARGEST_BYTES = BUDGET_BYTES / 2;

/** @type {Map<string, unknown>} */
const loaded = new Map();

/**
 * A value too large for storage, such as a book, lasts while the worker does, and only until the next such value.
 * @type {string | undefined}
 */
let oversized;

/** The size of each stored value, oldest first. */
const sizes = chrome.storage.session
  .get({ sizes: [] })
  .then((saved) => new Map(/** @type {[string, number][]} */ (saved.sizes)));

/** Writes take their turn, so that `sizes` always describes the storage. */
let writing = Promise.resolve();

/**
 * @param {number} tabId
 * @param {string} slot
 * @returns {Promise<any>} Undefined where nothing is kept any longer.
 */
export async function recall(tabId, slot) {
  const key = `${tabId}:${slot}`;
  if (loaded.has(key)) return loaded.get(key);
  await writing;
  const json = (await sizes).has(key) && (await chrome.storage.session.get(key))[key];
  return loaded.get(key) ?? (typeof json === "string" ? JSON.parse(json) : undefined);
}

/**
 * @param {number} tabId
 * @param {string} slot
 * @param {unknown} value
 */
export function remember(tabId, slot, value) {
  const key = `${tabId}:${slot}`;
  loaded.set(key, value);
  inTurn(async (kept) => {
    if (loaded.get(key) !== value) return;
    const json = JSON.stringify(value);
    const bytes = new Blob([json]).size;
    kept.delete(key);
    if (bytes > LARGEST_BYTES) {
      if (oversized && oversized !== key && !kept.has(oversized)) loaded.delete(oversized);
      oversized = key;
      return chrome.storage.session.remove(key);
    }
    await makeRoom(kept, bytes);
    kept.set(key, bytes);
    await chrome.storage.session.set({ [key]: json });
  });
}

/** @param {number} tabId */
export function forget(tabId) {
  /** @param {Map<string, unknown>} map */
  const removeFrom = (map) => [...map.keys()].filter((key) => key.startsWith(`${tabId}:`) && map.delete(key));
  removeFrom(loaded);
  inTurn((kept) => chrome.storage.session.remove(removeFrom(kept)));
}

/**
 * @param {Map<string, number>} kept
 * @param {number} bytes
 */
async function makeRoom(kept, bytes) {
  let total = [...kept.values()].reduce((sum, size) => sum + size, bytes);
  for (const [key, size] of kept) {
    if (total <= BUDGET_BYTES) return;
    total -= size;
    kept.delete(key);
    loaded.delete(key);
    await chrome.storage.session.remove(key);
  }
}

/** @param {(kept: Map<string, number>) => Promise<void>} write */
function inTurn(write) {
  writing = writing
    .then(async () => {
      const kept = await sizes;
      await write(kept);
      await chrome.storage.session.set({ sizes: [...kept] });
    })
    .catch(console.error);
}
