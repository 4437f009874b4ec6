/** @import { RewriteStyle } from "../../shared/api/types.js" */
/** @import { TabState } from "../../shared/messages.js" */
/** @import { Jump } from "./sentences.js" */
import { h } from "../dom.js";
import { numeral, t, written } from "../strings.js";
import { select, styles } from "./controls.js";
import { iconButton } from "./icons.js";
import { failureLine, noticeList } from "./notices.js";
import { sentenceLink } from "./sentences.js";

/** @param {RewriteStyle} style */
export function rewriteLabel(style) {
  return t(style === "critical" ? "modelOpinion" : "machineWritten");
}

/**
 * What a language model made of the page, each sentence with links to those that support it.
 * @param {NonNullable<TabState["rewrite"]>} rewrite
 * @param {{jump: Jump, restyle: (style: RewriteStyle) => void, drop: () => void}} actions
 */
export function rewriteView({ style, result, failure }, { jump, restyle, drop }) {
  const cited = [...new Set(result?.sentences.flatMap(({ sources }) => sources.map((source) => source.index)))];
  const sentences = result?.sentences.map(({ text, sources }) => {
    const links = sources.map((source) => {
      const number = numeral(cited.indexOf(source.index) + 1);
      const props = { class: "cite", title: source.text, "aria-label": t("source", number, source.text) };
      return sentenceLink(source, jump, props, [number]);
    });
    return h("p", {}, text, links);
  });
  const waiting = !result && !failure;
  return h(
    "section.rewrite",
    { "aria-labelledby": "rewrite-label", "aria-busy": String(waiting) },
    h(
      "div.row",
      {},
      h("h2", { id: "rewrite-label" }, rewriteLabel(style)),
      select(
        { id: "rewrite-style", "aria-label": t("style") },
        [...styles(), ["critical", t("styleCritical")]],
        style,
        restyle,
      ),
      iconButton("close", t(waiting ? "cancel" : "close"), { id: "drop-rewrite", onclick: drop }),
    ),
    waiting && h("p.quiet", {}, t("writing")),
    failure && h("p.notice", { "data-code": failure.code, dir: "auto" }, failureLine(failure)),
    result && noticeList(result.notices.filter((notice) => notice.code !== "opinion")),
    result && h("div.written", written(result.language), sentences),
  );
}
