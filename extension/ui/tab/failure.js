/** @import { Failure } from "../../shared/api/types.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Session } from "./session.js" */
import { h } from "../dom.js";
import { t } from "../strings.js";
import { problemView, serveCommand } from "../views/notices.js";

const MENDED_IN_OPTIONS = ["port-in-use", "unsupported-language", "unknown-method", "method-not-installed"];
const HOPELESS = ["protected-page", "private-address", "not-web", "unsupported-type", "scanned-pdf", "encrypted-file"];

/**
 * @param {Session} session
 * @param {Failure} failure
 * @returns {Screen}
 */
export function failureScreen(session, failure) {
  return { fixedLength: true, body: [problemView(failure, ...remedies(session, failure))] };
}

/**
 * @param {Session} session
 * @param {Failure} failure
 */
function remedies(session, { code }) {
  if (code === "not-running") return [serveCommand(session.preferred?.port), h("p.quiet", {}, t("waitingForBackend"))];
  if (code.endsWith("-permission"))
    return [h("button.primary", { id: "allow", onclick: session.allowSites }, t("allow"))];
  if (code === "unsupported-language" && session.state?.choices.language) {
    const onclick = () => session.choose({ language: "" }).then(() => session.open(session.state?.subject));
    return [h("button", { id: "detect-language", onclick }, t("detectLanguage"))];
  }
  if (MENDED_IN_OPTIONS.includes(code))
    return [h("button", { onclick: () => chrome.runtime.openOptionsPage() }, t("options"))];
  if (HOPELESS.includes(code)) return [];
  const subject = session.state?.subject;
  return [h("button", { id: "retry", onclick: () => session.open(subject) }, t("tryAgain"))];
}
