import { adoptLocale, t } from "./strings.js";
import { keepLinksPrivate } from "./tab/private-links.js";
import { drawScreen } from "./tab/screen.js";
import { Session } from "./tab/session.js";
import { onSkimKey } from "./tab/single.js";
import { iconButton } from "./views/icons.js";

adoptLocale();
const button = iconButton("panel", t("sidePanel"), { id: "side-panel", onclick: openPanel });
const session = new Session(() => drawScreen(session, { button }));
addEventListener("keydown", (event) => onSkimKey(session, event));
keepLinksPrivate(session);

const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
session.turnTo(tab);
const state = (await session.ask("openPopup", {}))?.value;
// The reply stands in for whatever the background sent before this view was listening.
if (state && !session.state) session.receive(state);

/** A browser opens its panel only while it is handling the click. */
async function openPanel() {
  const { sidebarAction, sidePanel } = /** @type {typeof chrome & {sidebarAction?: {open(): Promise<void>}}} */ (
    chrome
  );
  await (sidebarAction?.open() ?? sidePanel.open({ windowId: Number(session.tab?.windowId) }));
  window.close();
}
