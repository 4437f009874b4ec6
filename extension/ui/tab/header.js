/** @import { Child } from "../dom.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Session } from "./session.js" */
import { h } from "../dom.js";
import { outward, siteOf } from "../links.js";
import { t, written } from "../strings.js";
import { lengthPicker } from "../views/controls.js";
import { iconButton } from "../views/icons.js";

/**
 * @param {Session} session
 * @param {Screen} screen
 * @param {Child} surfaceButton
 */
export function header(session, { title, button, meta, fixedLength }, surfaceButton) {
  const preferred = session.preferred?.length;
  return h(
    "header",
    {},
    h(
      "div.row",
      {},
      h("h1", {}, title ?? pageTitle(session)),
      button,
      iconButton("tabs", t("summarizeTabs"), { id: "open-tabs", onclick: () => session.open({ kind: "tabs" }) }),
      surfaceButton,
      iconButton("options", t("options"), { id: "options", onclick: () => chrome.runtime.openOptionsPage() }),
    ),
    h("div.meta", {}, meta),
    !fixedLength && lengthPicker(session.state?.choices.length ?? preferred, session.choose, preferred),
  );
}

/** @param {Session} session */
function pageTitle({ state, tab }) {
  const { subject, summary } = state ?? {};
  const link = subject?.kind === "link" ? subject.url : undefined;
  const title = summary?.title || siteOf(link) || tab?.title || "Skimlight";
  const props = { ...written(summary?.language), title };
  return link ? h("a", { ...props, ...outward(link) }, title) : h("span", props, title);
}
