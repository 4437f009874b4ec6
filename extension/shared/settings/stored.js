/**
 * A record in the extension's local storage. It carries a format version, so that later releases can read it.
 * @template {object} T
 * @param {string} key
 * @param {T} defaults
 */
export function stored(key, defaults) {
  /** @returns {Promise<T>} */
  async function load() {
    const saved = await chrome.storage.local.get(key);
    return Object.assign({}, defaults, saved[key]);
  }

  /**
   * The lock keeps two views from losing each other's changes.
   * @param {(current: T) => Partial<T>} edit
   */
  async function change(edit) {
    await navigator.locks.request(key, async () => {
      const current = await load();
      await chrome.storage.local.set({ [key]: { format: 1, ...current, ...edit(current) } });
    });
  }

  return { load, change };
}
