/**
 * Calls the functions of /page/ inside a tab.
 *
 * Those files are classic scripts that share one global scope, because a module would have to be listed in
 * web_accessible_resources, where any site could detect it. They are injected anew for each call, so their top level
 * holds only `function` and `var`, which may be declared twice.
 */

/** @param {string[]} names */
const scripts = (...names) => names.map((name) => `/page/${name}.js`);
const WALKING = scripts("rendered", "hiding-styles", "invisible-text", "collapsed", "prose", "editors", "markdown");
const CAPTURING = [
  ...WALKING,
  ...scripts("metadata", "frames", "markup", "selection", "undrawn-text", "youtube", "snapshot"),
];
const MARKING = [
  ...WALKING,
  "/shared/skim-keys.js",
  ...scripts("quotes", "ranges", "paint", "restore", "reveal", "marking", "skim"),
];
const FILES = {
  takeSnapshot: CAPTURING,
  jumpToQuote: MARKING,
  markQuotes: MARKING,
  seekVideo: MARKING,
  stepThroughMarks: MARKING,
};

/** A frame that is busy or stuck must not hold up the page around it. */
const FRAMES_TIMEOUT_MS = 2000;

/** @typedef {Pick<typeof globalThis, keyof typeof FILES>} Injected */

/**
 * Calls a function in the tab's top frame, from where it also reaches the frames of the same origin.
 * @template {keyof Injected} Name
 * @param {number} tabId
 * @param {Name} name
 * @param {Parameters<Injected[Name]>} args
 * @returns {Promise<Awaited<ReturnType<Injected[Name]>>>}
 */
export async function inPage(tabId, name, ...args) {
  const [top] = await call({ tabId }, name, args);
  if (top?.result === undefined) throw new Error(`${name} did not run in the page.`);
  return top.result;
}

/**
 * Calls a function in each frame that its parent cannot reach, and that the extension may.
 * @template {keyof Injected} Name
 * @param {number} tabId
 * @param {Name} name
 * @param {Parameters<Injected[Name]>} args
 * @returns {Promise<NonNullable<Awaited<ReturnType<Injected[Name]>>>[]>}
 */
export async function inForeignFrames(tabId, name, ...args) {
  /** @type {Promise<[]>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, FRAMES_TIMEOUT_MS, []));
  const frames = await Promise.race([call({ tabId, allFrames: true }, name, args).catch(() => []), timeout]);
  return frames.flatMap((frame) => (frame?.result ? [frame.result] : []));
}

/**
 * @param {{tabId: number, allFrames?: true}} target
 * @param {keyof Injected} name
 * @param {unknown[]} args
 * @returns {Promise<{result?: any}[]>}
 */
async function call(target, name, args) {
  const files = FILES[name];
  // The default is to wait for the page's load event, which one slow advertisement can put off for long.
  await chrome.scripting.executeScript({ target, files, injectImmediately: true });
  return chrome.scripting.executeScript({
    target,
    injectImmediately: true,
    args: [name, args, Boolean(target.allFrames)],
    /** @type {(name: string, args: unknown[], foreignOnly: boolean) => unknown} */
    func: (name, args, foreignOnly) =>
      foreignOnly && (window === window.top || window.frameElement) ? null : Reflect.get(globalThis, name)(...args),
  });
}
