/** @import { AnswerModel } from "../answer-model.js" */
import { modelControls } from "../answer-model.js";
import { h } from "../dom.js";
import { t } from "../strings.js";

/** @param {AnswerModel} model */
export function modelSection(model) {
  return h(
    "section",
    { id: "answer-model" },
    h("h2", {}, t("modelTitle")),
    h("p.quiet", {}, t("modelNote")),
    h("div.row.model", {}, model.status ? modelControls(model) : h("p", {}, t("modelNeedsBackend"))),
  );
}
