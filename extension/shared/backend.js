/** @import { Backend } from "./api/client.js" */
import { greet } from "./api/client.js";
import { Problem } from "./api/problem.js";
import { preferences } from "./settings/preferences.js";

const LAUNCHER = "skimlight";
const LAUNCHER_CAN_MEND = ["not-running", "backend-outdated"];

/**
 * A backend that fits this extension, started by the launcher if need be.
 * @param {() => void} [onStarting]
 * @returns {Promise<Backend>}
 */
export async function connect(onStarting) {
  const { port } = await preferences.load();
  try {
    return await fitting(port);
  } catch (error) {
    if (!(error instanceof Problem && LAUNCHER_CAN_MEND.includes(error.code))) throw error;
    onStarting?.();
    /** @type {{ok: boolean, code: string, detail: string} | undefined} */
    const launched = await chrome.runtime.sendNativeMessage(LAUNCHER, { port }).catch(() => undefined);
    if (!launched) throw error;
    if (!launched.ok) throw new Problem(launched.code, launched.detail);
    return fitting(port);
  }
}

/** The backend if it runs already, and fits. */
export async function runningBackend() {
  return fitting((await preferences.load()).port).catch(() => undefined);
}

/** @param {number} port */
async function fitting(port) {
  const backend = await greet(`http://127.0.0.1:${port}`);
  const [theirs, ours] = [backend.health.version, chrome.runtime.getManifest().version].map(series);
  const order = theirs.localeCompare(ours, "en", { numeric: true });
  if (order) throw new Problem(order < 0 ? "backend-outdated" : "extension-outdated");
  return backend;
}

/**
 * Releases that differ only in their third number have the same API.
 * @param {string} version
 */
function series(version) {
  return String(version).split(".", 2).join(".");
}
