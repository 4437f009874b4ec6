/** Finds the backend, and has the launcher start it where none runs. */

/** @import { Backend } from "./api/client.js" */
import { greet } from "./api/client.js";
import { Problem } from "./api/problem.js";
import { preferences } from "./settings/preferences.js";

const LAUNCHER = "skimlight";
const LAUNCHER_CAN_FIX = ["not-running", "backend-outdated"];
/** How Chromium and Firefox say that no launcher is registered. */
const NO_LAUNCHER = /host not found|no such native application/i;
/** Windows takes two seconds to refuse a connection, so a silent port is taken for a closed one. */
const SILENCE_MS = 250;

/**
 * A backend of this extension's version.
 * @param {() => void} [onStarting] Called if the launcher has to be asked.
 */
export function connect(onStarting) {
  return prepareToConnect()(onStarting);
}

/**
 * Looks for a running backend now. Nothing is started until the returned function is called.
 * @returns {(onStarting?: () => void) => Promise<Backend>}
 */
export function prepareToConnect() {
  const running = runningBackend();
  const settled = Promise.race([
    running.then(
      () => true,
      (error) => !launcherCanFix(error),
    ),
    new Promise((resolve) => setTimeout(resolve, SILENCE_MS, false)),
  ]);
  return async (onStarting) => {
    if (await settled) return running;
    onStarting?.();
    const started = launch().then((launched) => (launched ? runningBackend() : running));
    return Promise.any([running, started]).catch(({ errors: [ofProbe, ofLaunch] }) => {
      throw launcherCanFix(ofProbe) ? ofLaunch : ofProbe;
    });
  };
}

/**
 * Has the launcher run a backend on the chosen port, and stop those that it ran on others.
 * @returns {Promise<boolean>} False where there is no launcher.
 */
export async function launch() {
  const { port } = await preferences.load();
  /** @type {{ok: boolean, code: string, detail: string, command?: string} | undefined} */
  const reply = await chrome.runtime.sendNativeMessage(LAUNCHER, { port }).catch((error) => {
    if (!NO_LAUNCHER.test(error.message)) throw new Problem("launcher-broken", error.message);
  });
  if (reply && !reply.ok) throw new Problem(reply.code, reply.detail, reply.command);
  return Boolean(reply);
}

async function runningBackend() {
  const { port } = await preferences.load();
  const backend = await greet(`http://127.0.0.1:${port}`);
  const [theirs, ours] = [backend.health.version, chrome.runtime.getManifest().version].map(apiVersion);
  const order = theirs.localeCompare(ours, "en", { numeric: true });
  if (order) throw new Problem(order < 0 ? "backend-outdated" : "extension-outdated");
  return backend;
}

/** @param {unknown} error */
function launcherCanFix(error) {
  return error instanceof Problem && LAUNCHER_CAN_FIX.includes(error.code);
}

/**
 * Releases that differ only in their third number have the same API.
 * @param {string} version
 */
function apiVersion(version) {
  return String(version).split(".", 2).join(".");
}
