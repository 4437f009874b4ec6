/** The popup's offer of the answer model, after a question. Once declined, it is not made again. */

/** @import { Session } from "./session.js" */
import { stored } from "../../shared/settings/stored.js";
import { AnswerModel, modelControls } from "../answer-model.js";
import { h } from "../dom.js";
import { t } from "../strings.js";
import { iconButton } from "../views/icons.js";

const offer = stored("modelOffer", { declined: false });

/**
 * Looks up how the model stands, and asks the question again once it is installed.
 * @param {Session} session
 * @returns {Promise<() => import("../dom.js").Child>} Gives the offer as it stands.
 */
export async function startOffer(session) {
  let { declined } = await offer.load();
  let wasInstalling = false;
  const model = new AnswerModel(() => {
    if (wasInstalling && model.status?.state === "installed") session.choose({});
    wasInstalling = model.status?.state === "installing";
    session.draw();
  });
  await model.refresh();

  const decline = async () => {
    await offer.change(() => ({ declined: (declined = true) }));
    document.getElementById("focus")?.focus();
    session.draw();
  };
  return () => {
    const state = model.status?.state ?? "installed";
    if (state === "installed" || (declined && state === "absent")) return undefined;
    return h(
      "div.tray.offer",
      { id: "model-offer" },
      h(
        "div.row",
        {},
        h("h2", {}, t("modelOffer")),
        state === "absent" && iconButton("close", t("noThanks"), { id: "decline-model", onclick: decline }),
      ),
      h("div.row.model", {}, modelControls(model)),
    );
  };
}
