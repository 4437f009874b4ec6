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
import { watchPage } from "./tab/watch.js";
import { iconButton } from "./views/icons.js";

adoptLocale();
const { id: windowId } = await chrome.windows.getCurrent();
let following = false;
let reading = true;
const session = new Session(draw);
addEventListener("keydown", (event) => onSkimKey(session, event));
keepLinksPrivate(session);
const lookAfresh = watchPage(session);

chrome.tabs.onActivated.addListener((active) => active.windowId === windowId && showActiveTab());
chrome.tabs.onUpdated.addListener((tabId, { status, url }, tab) => {
  if (tabId !== session.tab?.id) return;
  const moved = addressOf(tab) !== session.state?.url;
  // A page whose text is there may never finish loading.
  if (status === "complete" || (url && moved)) showActiveTab();
  else if (status && moved) session.turnTo(tab);
});
chrome.storage.local.onChanged.addListener(async (changes) => {
  if (changes.categories && session.state?.many) session.ask("choose", { chosen: {} });
  if (!changes.preferences) return;
  await session.loadPreferences();
  if (following !== (await mayFollow())) showActiveTab();
  else if (session.state?.phase === "done") session.choose({});
  else if (session.state?.phase === "failed") session.open(session.state.subject);
});
showActiveTab({ asked: true });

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
  lookAfresh();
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
