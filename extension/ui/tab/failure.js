/** @import { Failure } from "../../shared/api/types.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Session } from "./session.js" */
import { h } from "../dom.js";
import { t } from "../strings.js";
import { problemView } from "../views/notices.js";

const FIXED_IN_OPTIONS = ["unsupported-language", "unknown-method", "method-not-installed"];
const MAY_BE_THE_PORT = ["port-in-use", "start-failed"];
const FIXED_BY_DROPPING_A_FILE = ["canvas-page", "export-failed", "file-access", "pdf-unreadable"];
const PERMANENT = [
  "protected-page",
  "canvas-page",
  "private-address",
  "not-web",
  "unsupported-type",
  "scanned-pdf",
  "encrypted-file",
];

/**
 * @param {Session} session
 * @param {Failure} failure
 * @returns {Screen}
 */
export function failureScreen(session, failure) {
  return { fixedLength: true, body: [problemView(failure, session.preferred?.port, ...remedies(session, failure))] };
}

/**
 * @param {Session} session
 * @param {Failure} failure
 */
function remedies(session, { code }) {
  if (code === "not-running") return [h("p.quiet", {}, t("waitingForBackend"))];
  if (code.endsWith("-permission")) {
    const onclick = code === "viewer-permission" ? session.allowViewer : session.allowSites;
    return [h("button.primary", { id: "allow", onclick }, t("allow"))];
  }
  if (code === "unsupported-language" && session.state?.choices.language) {
    const onclick = () => session.choose({ language: "" }).then(() => session.open(session.state?.subject));
    return [h("button", { id: "detect-language", onclick }, t("detectLanguage"))];
  }
  const welcome =
    FIXED_BY_DROPPING_A_FILE.includes(code) && h("button", { id: "welcome", onclick: openWelcome }, t("openWelcome"));
  if (PERMANENT.includes(code)) return [welcome];
  const options = h("button", { onclick: () => chrome.runtime.openOptionsPage() }, t("options"));
  if (FIXED_IN_OPTIONS.includes(code)) return [options];
  const retry = h("button", { id: "retry", onclick: () => session.open(session.state?.subject) }, t("tryAgain"));
  return [h("div.row", {}, retry, welcome, MAY_BE_THE_PORT.includes(code) && options)];
}

/** Imported only now, since the popup's first paint has no use for the backend's client. */
async function openWelcome() {
  (await import("../open-welcome.js")).openWelcome();
}
