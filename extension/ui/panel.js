/** The side panel stays open, and shows whichever tab of its window is active. */

import { addressOf } from "../shared/address.js";
import { mayReadSites, requestSites } from "../shared/permission.js";
import { preferences } from "../shared/settings/preferences.js";
import { h } from "./dom.js";
import { adoptLocale, t } from "./strings.js";
import { keepLinksPrivate } from "./tab/private-links.js";
import { drawScreen } from "./tab/screen.js";
import { Session } from "./tab/session.js";
import { onSkimKey } from "./tab/single.js";
import { iconButton } from "./views/icons.js";

/** A page that scripts draw may get its text well after it has loaded or changed its address, and no event tells. */
const LOOK_AGAIN_MS = [1000, 3000];

adoptLocale();
const { id: windowId } = await chrome.windows.getCurrent();
let following = false;
let reading = true;
/** @type {number[]} */
let laterLooks = [];
const session = new Session(draw);
addEventListener("keydown", (event) => onSkimKey(session, event));
keepLinksPrivate(session);

chrome.tabs.onActivated.addListener((active) => active.windowId === windowId && showActiveTab());
chrome.tabs.onUpdated.addListener((tabId, { status }, tab) => {
  if (tabId !== session.tab?.id || !status) return;
  laterLooks.forEach(clearTimeout);
  if (status === "complete") {
    showActiveTab();
    laterLooks = LOOK_AGAIN_MS.map((delay) => setTimeout(lookAgain, delay, tabId));
  } else if (addressOf(tab) !== session.state?.url) session.turnTo(tab);
});
chrome.storage.local.onChanged.addListener(async (changes) => {
  if (!changes.preferences) return;
  await session.loadPreferences();
  if (following !== (await mayFollow())) showActiveTab();
  else if (session.state?.phase === "done") session.choose({});
});
showActiveTab({ asked: true });

/** @param {number} tabId */
function lookAgain(tabId) {
  const { tab, state } = session;
  const ofPage = state?.subject.kind === "page" || state?.subject.kind === "auto";
  // A PDF would have to be fetched again, and does not change.
  const isFile = state?.summary?.sentences[0]?.page !== undefined;
  if (tab?.id === tabId && ofPage && !isFile && state.phase !== "working") session.open({ kind: "page" });
}

async function mayFollow() {
  return (await preferences.load()).follow && mayReadSites();
}

/** Reads the tab if the user has asked for that: by opening the panel on it, by following, or earlier on. */
async function showActiveTab({ asked = false } = {}) {
  const [[tab], follow] = await Promise.all([chrome.tabs.query({ active: true, windowId }), mayFollow()]);
  following = follow;
  if (tab.id !== session.tab?.id || addressOf(tab) !== session.state?.url) session.turnTo(tab);
  // The browser tells the address only of a tab that the extension may read.
  reading = following || (Boolean(tab.url) && (asked || Boolean((await session.ask("isKnown", {}))?.value)));
  draw();
  if (reading && tab.id === session.tab?.id) session.ask("resume", {});
}

/** Firefox prompts only while it is handling the click, so the request comes first. */
async function toggleFollowing() {
  const follow = !following && (await requestSites());
  await preferences.change(() => ({ follow }));
  showActiveTab();
}

function draw() {
  const button = iconButton("follow", t("follow"), {
    id: "follow",
    "aria-pressed": String(following),
    onclick: toggleFollowing,
  });
  const prompt = h(
    "div.problem",
    { "data-code": "idle" },
    h("h2", {}, t("idleTitle")),
    h("p", {}, t("idleNote")),
    h("button.primary", { id: "start-following", onclick: toggleFollowing }, t("follow")),
  );
  drawScreen(session, { button, idle: reading || session.state ? undefined : { fixedLength: true, body: [prompt] } });
}
