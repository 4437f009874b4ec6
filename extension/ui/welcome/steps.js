import { DEFAULT_PORT } from "../../shared/settings/preferences.js";
import { h } from "../dom.js";
import { t } from "../strings.js";
import { copyable } from "../views/notices.js";

/**
 * How to load the extension, with this browser's steps unfolded.
 * @param {string} folder
 */
export function installSteps(folder) {
  const firefox = navigator.userAgent.includes("Firefox/");
  /**
   * @param {string} browsers
   * @param {boolean} open
   * @param {string} address No web page may link to it.
   * @param {string} load
   * @param {string} finish
   */
  const steps = (browsers, open, address, load, finish) =>
    h(
      "details",
      { name: "browser", open },
      h("summary", {}, h("h3", {}, browsers)),
      h(
        "ol.steps",
        {},
        h("li", {}, t("stepOpen"), copyable(address)),
        h("li", {}, load, copyable(folder)),
        h("li", {}, finish),
      ),
    );
  return h(
    "section",
    {},
    h("h2", {}, t("addToBrowser")),
    steps(
      "Chrome, Edge, Brave, Chromium",
      !firefox,
      "chrome://extensions",
      t("stepLoadChromium"),
      t("stepFinishChromium"),
    ),
    steps("Firefox", firefox, "about:debugging#/runtime/this-firefox", t("stepLoadFirefox"), t("stepFinishFirefox")),
    location.port !== String(DEFAULT_PORT) && h("p.notice", {}, t("otherPort", location.port)),
  );
}
