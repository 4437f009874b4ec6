/** @import { DigestState } from "../../shared/digest.js" */
/** @import { TabState } from "../../shared/messages.js" */
/** @import { Arranged } from "../views/arrange.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Session } from "./session.js" */
import { mayRetry } from "../../shared/retry.js";
import { h } from "../dom.js";
import { digestMarkdown } from "../markdown.js";
import { t } from "../strings.js";
import { digestView } from "../views/digest.js";
import { iconButton } from "../views/icons.js";
import { copy } from "../views/notices.js";
import { arrange } from "../views/arrange.js";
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
  const digest = arrange(many, filters, held?.many?.digest);
  const title = ofTabs ? t("openTabs") : many.query || t("results");
  const mayStore = !session.tab?.incognito;
  const view = digestView(
    digest,
    { settled: many.phase === "done" && !held, note: offerToRead(session, many) },
    {
      jump: ofTabs ? session.jump : undefined,
      setFilters: (filters) => session.ask("filter", { filters }),
      file: mayStore ? (result) => startFiling(session, result) : undefined,
      unfile: mayStore ? (name, url) => session.ask("unfile", { name, url }) : undefined,
    },
  );
  const copyAll = () => copy(digestMarkdown(title, digest));
  const hidden = t(many.phase === "awaiting-permission" ? "tabsNotSeen" : "browserTabs", digest.hiddenTabs);
  return {
    title: h("bdi", {}, title),
    button: iconButton("copy", t("copyMarkdown"), { id: "copy", disabled: !digest.passing.length, onclick: copyAll }),
    meta: counts(many, digest).map((count) => h("span", {}, count)),
    body: [view, digest.hiddenTabs > 0 && h("p.quiet", { id: "hidden-tabs" }, hidden)],
    // Below the list, so that nothing in the list moves when it changes.
    footer: [filingForm(session), nextStep(session, many)],
  };
}

/**
 * @param {DigestState} many
 * @param {Arranged} digest
 */
function counts({ source, phase }, { all, passing }) {
  const read = all.filter((result) => result.status === "read");
  const count =
    read.length || source === "tabs" || phase === "reading"
      ? t("pagesRead", read.filter((result) => !result.reason).length, all.length)
      : t("fromSnippets", all.length);
  return passing.length < all.length ? [count, t("shownCount", passing.length)] : [count];
}

/**
 * For where the snippets give no overview.
 * @param {Session} session
 * @param {DigestState} many
 */
function offerToRead(session, { source, phase, digest }) {
  if (source !== "results" || !digest || (phase === "done" && !session.local.held)) return undefined;
  // The button keeps its room once pressed, so that the list below stays still.
  const disabled = phase === "reading" || phase === "done";
  const button = h("button.link", { id: "read-for-overview", disabled, onclick: session.allowSites }, t("readPages"));
  return h("p.notice.row", { "data-code": "no-overview" }, h("span", {}, t("noOverview")), button);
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
    const regroup = h("button.primary", { id: "regroup", onclick: session.release }, t("regroup"));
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
