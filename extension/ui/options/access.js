import { ALL_SITES } from "../../background/fetch/permission.js";
import { h } from "../dom.js";
import { t } from "../strings.js";

/**
 * @param {boolean} allowed
 * @param {string | undefined} shortcut
 */
export function accessSection(allowed, shortcut) {
  const toggle = () => (allowed ? chrome.permissions.remove(ALL_SITES) : chrome.permissions.request(ALL_SITES));
  return h(
    "section",
    {},
    h("h2", {}, t("inTheBrowser")),
    h(
      "div.field",
      {},
      h("span", {}, t("shortcut")),
      h(
        "div.row",
        {},
        shortcut && h("kbd", { dir: "ltr" }, shortcut),
        h("button", { onclick: editShortcuts }, t("changeShortcut")),
      ),
    ),
    h(
      "div.field",
      {},
      h("span", {}, t("siteAccess")),
      h(
        "div.row",
        {},
        h("button", { id: "site-access", onclick: toggle }, t(allowed ? "withdraw" : "allow")),
        h("span.quiet", {}, t("siteAccessNote")),
      ),
    ),
  );
}

function editShortcuts() {
  const firefox = /** @type {{openShortcutSettings?: () => void}} */ (chrome.commands);
  if (firefox.openShortcutSettings) firefox.openShortcutSettings();
  else chrome.tabs.create({ url: "chrome://extensions/shortcuts" });
}
