/** The optional answer model, as the options and the popup show and install it. */

/** @import { Failure, ModelStatus } from "../shared/api/types.js" */
/** @import { Backend } from "../shared/api/client.js" */
import { failureOf } from "../shared/api/problem.js";
import { connect } from "../shared/backend.js";
import { h } from "./dom.js";
import { t } from "./strings.js";
import { failureLine } from "./views/notices.js";

const POLL_MS = 500;

/** The backend does the installing, so it goes on without any view, and each view only asks how it stands. */
export class AnswerModel {
  /** @type {ModelStatus | undefined} */
  status;
  /** @type {Failure | undefined} */
  failure;
  #onChange;
  #poll = 0;
  #requests = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  refresh = () => this.#request((backend) => backend.modelStatus());
  install = () => this.#request((backend) => backend.ask("answer-model/install", {}));
  remove = () => this.#request((backend) => backend.ask("answer-model/remove", {}));

  /** @param {(backend: Backend) => Promise<ModelStatus>} ask */
  async #request(ask) {
    clearTimeout(this.#poll);
    const turn = ++this.#requests;
    const outcome = await connect()
      .then(ask)
      .then(
        (status) => ({ status, failure: status.error }),
        (error) => ({ status: undefined, failure: failureOf(error) }),
      );
    if (turn !== this.#requests) return;
    Object.assign(this, outcome);
    if (this.status?.state === "installing") this.#poll = setTimeout(this.refresh, POLL_MS);
    this.#onChange();
  }
}

/**
 * The model's state in words, with the button for the next step. The size is said before anything is downloaded.
 * @param {AnswerModel} model
 */
export function modelControls({ status, failure, install, remove }) {
  if (!status) return [];
  const [download, disk] = [status.download_bytes, status.disk_bytes].map((bytes) => Math.round(bytes / 1e6));
  if (status.state === "installing") {
    const value = Math.round(100 * (status.progress ?? 0));
    return [
      h("label", { for: "model-progress" }, t("modelInstalling", value)),
      h("button", { id: "cancel-model", onclick: remove }, t("cancel")),
      h("progress", { id: "model-progress", max: 100, value }),
    ];
  }
  const removeButton = h("button", { key: "remove", id: "remove-model", onclick: remove }, t("remove"));
  if (status.state === "installed") return [h("p.connected", {}, t("modelInstalled", disk)), removeButton];
  const trouble = failure ? failureLine(failure) : status.state === "damaged" && t("modelDamaged");
  return [
    h("p", { "data-code": failure?.code }, trouble && `${trouble} `, t("modelSize", download, disk)),
    h("button", { id: "install-model", onclick: install }, t(failure ? "tryAgain" : "install")),
    status.state === "damaged" && removeButton,
  ];
}
