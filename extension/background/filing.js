/** @import { Handlers } from "../shared/messages.js" */
import { Problem } from "../shared/api/problem.js";
import { exclude, fileUnder } from "../shared/settings/categories.js";
import { connect } from "../shared/backend.js";
import { sourceOf as sourceOfItem } from "./digest/state.js";
import { carryOn } from "./many.js";
import { sourceOf } from "./source.js";
import { shownState } from "./tab-state.js";

/** Every example travels with every digest, so only its opening is kept. */
const EXCERPT_CHARACTERS = 2000;

/** @type {Handlers["file"]} */
export async function file({ tabId, name, id }) {
  if ((await chrome.tabs.get(tabId)).incognito) throw new Problem("private-window");
  const state = await shownState(tabId);
  const item = state.many?.items.find((other) => other.id === id);
  const { title, url } = item ?? state.summary ?? {};
  const document = item ? sourceOfItem(item) : await sourceOf(tabId, state);
  const { text } = await (await connect()).ask("text", { document });
  await fileUnder(name, { title, url: url ?? state.url, text: text.slice(0, EXCERPT_CHARACTERS).toWellFormed() });
  if (item) carryOn(tabId);
}

/** @type {Handlers["unfile"]} */
export async function unfile({ tabId, name, url }) {
  if ((await chrome.tabs.get(tabId)).incognito) throw new Problem("private-window");
  await exclude(name, url);
  carryOn(tabId);
}
