import { requestSites, SITES_AND_TABS } from "../../shared/permission.js";
import { preferences } from "../../shared/settings/preferences.js";
import { h } from "../dom.js";
import { t } from "../strings.js";

/**
 * @param {boolean} allowed
 * @param {string | undefined} shortcut
 */
export function accessSection(allowed, shortcut) {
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
        h(
          "button",
          { id: "site-access", onclick: allowed ? withdraw : requestSites },
          t(allowed ? "withdraw" : "allow"),
        ),
        h("span.quiet", {}, t("siteAccessNote")),
      ),
    ),
  );
}

/** Following must not come back by itself when access is next given. */
async function withdraw() {
  await preferences.change(() => ({ follow: false }));
  await chrome.permissions.remove(SITES_AND_TABS);
}

function editShortcuts() {
  const firefox = /** @type {{openShortcutSettings?: () => void}} */ (chrome.commands);
  if (firefox.openShortcutSettings) firefox.openShortcutSettings();
  else chrome.tabs.create({ url: "chrome://extensions/shortcuts" });
}
