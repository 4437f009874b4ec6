/** @import { DigestState } from "../../shared/digest.js" */
/** @import { TabState } from "../../shared/messages.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Session } from "./session.js" */
import { mayRetry } from "../../shared/retry.js";
import { h } from "../dom.js";
import { digestMarkdown } from "../markdown.js";
import { t } from "../strings.js";
import { digestView } from "../views/digest.js";
import { iconButton } from "../views/icons.js";
import { copy } from "../views/notices.js";
import { outline } from "../views/arrange.js";
import { filingForm, startFiling } from "./filing.js";

/**
 * @param {Session} session
 * @param {TabState} state
 * @param {DigestState} many
 * @returns {Screen}
 */
export function manyScreen(session, { filters = {} }, many) {
  const { held } = session.local;
  const ofTabs = many.source === "tabs";
  const arranged = outline(many, filters, held);
  const title = ofTabs ? t("openTabs") : many.query || t("results");
  const read = many.items.filter((item) => item.status === "read");
  const count =
    read.length || ofTabs || many.phase === "reading"
      ? t("pagesRead", read.filter((item) => !item.reason).length, many.items.length)
      : t("fromSnippets", many.items.length);
  const view = digestView(
    arranged,
    { filters, settled: many.phase === "done" && !held },
    {
      jump: ofTabs ? session.jump : undefined,
      setFilters: (filters) => session.ask("filter", { filters }),
      file: session.tab?.incognito ? undefined : (result) => startFiling(session, result),
    },
  );
  const copyAll = () => copy(digestMarkdown(title, arranged));
  return {
    title: h("bdi", {}, title),
    button: iconButton("copy", t("copyMarkdown"), { id: "copy", onclick: copyAll }),
    meta: [h("span", {}, count)],
    body: [view],
    // Below the list, so that nothing in the list moves when it changes.
    footer: [filingForm(session), nextStep(session, many)],
  };
}

/**
 * @param {Session} session
 * @param {DigestState} many
 */
function nextStep(session, many) {
  const { phase, source, items } = many;
  if (source === "results" && mayRetry(many) && !session.local.held) {
    const retry = h("button", { id: "retry", onclick: session.allowSites }, t("tryAgain"));
    return h(
      "div.tray.row",
      {},
      h("p", {}, t(items.some((item) => item.status === "read") ? "someUnread" : "noneRead")),
      retry,
    );
  }
  if (phase === "reading") {
    const value = items.filter((item) => item.status !== "unread").length;
    const progress = h("progress", { id: "progress", max: items.length, value });
    return h("div.tray.row", {}, h("label", { for: "progress" }, t("readingPages")), progress);
  }
  if (phase === "done") {
    const onclick = () => session.set({ held: undefined });
    const regroup = h("button.primary", { id: "regroup", onclick }, t("regroup"));
    return session.local.held && h("div.tray.row", {}, h("p", {}, t("regroupNote")), regroup);
  }
  const [note, label] = source === "tabs" ? [t("readTabsNote"), t("allow")] : [t("readPagesNote"), t("readPages")];
  return h(
    "div.tray.row",
    {},
    h("p", {}, note),
    h("button.primary", { id: "read-pages", onclick: session.allowSites }, label),
  );
}
