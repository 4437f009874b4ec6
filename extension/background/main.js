/** Listeners, and nothing else. They must be in place at once for the browser to wake the worker with them. */

/** @import { Handlers, Requests } from "../shared/messages.js" */
import { failureOf } from "../shared/api/problem.js";
import { stepSkim } from "./page/client.js";
import { connect } from "../shared/backend.js";
import { file, unfile } from "./filing.js";
import { onRequest, openPopup, watchForPopup } from "./head-start.js";
import { cancel, LANES } from "./jobs.js";
import { jump, mark, unmark } from "./marks.js";
import { createMenus, onMenuClicked } from "./menus.js";
import { open, resume, revive } from "./open.js";
import { awaitPermission, goOnIfAllowed } from "./permission-prompt.js";
import { dropRewrite, rewrite } from "./rewrite.js";
import { forget } from "./store.js";
import { choose } from "./summarize.js";
import { tabAndState, update } from "./tab-state.js";

/** @type {Handlers} */
const HANDLERS = {
  awaitPermission,
  check: async () => (await connect()).health,
  choose,
  dropRewrite,
  file,
  filter: ({ tabId, filters }) => update(tabId, { filters }),
  isKnown: async ({ tabId }) => Boolean((await tabAndState(tabId)).state),
  jump,
  mark,
  open,
  openPopup,
  resume,
  revive,
  rewrite,
  step: ({ tabId, by }) => stepSkim(tabId, by),
  unfile,
};

chrome.runtime.onMessage.addListener(({ type, ...fields }, sender, respond) => {
  if (type === "skimEnded" && sender.tab?.id) unmark(sender.tab.id);
  // Scripts injected into pages can send messages too, but only the views give orders.
  if (!sender.url?.startsWith(chrome.runtime.getURL("")) || !Object.hasOwn(HANDLERS, type)) return false;
  HANDLERS[/** @type {keyof Requests} */ (type)](fields).then(
    (value) => respond({ value }),
    (error) => respond({ failure: failureOf(error) }),
  );
  return true;
});

chrome.tabs.onRemoved.addListener((tabId) => {
  cancel(tabId, ...LANES);
  forget(tabId);
});

addEventListener("install", watchForPopup);
addEventListener("fetch", onRequest);
chrome.runtime.onInstalled.addListener(createMenus);
chrome.contextMenus.onClicked.addListener(onMenuClicked);
chrome.permissions.onAdded.addListener(goOnIfAllowed);
