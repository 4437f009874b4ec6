/** @import { Options } from "../options.js" */
import { h } from "../dom.js";
import { openWelcome } from "../open-welcome.js";
import { named, t } from "../strings.js";
import { select } from "../views/controls.js";
import { problemView } from "../views/notices.js";
import { field } from "./field.js";

const LAST_PORT = 65_535;

/**
 * A port counts only once it is confirmed or its field is left, since each saved port may start a backend.
 * @param {Options} options
 * @param {{typePort: (typed: string) => void, connectTo: (port: number) => void}} actions
 */
export function backendSection(options, { typePort, connectTo }) {
  const { saved, typedPort } = options;
  const port = Number(typedPort ?? saved.port);
  const isValid = Number.isInteger(port) && port > 0 && port <= LAST_PORT;
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (isValid) connectTo(port);
  };
  const input = h("input", {
    id: "port",
    type: "number",
    min: 1,
    max: LAST_PORT,
    value: typedPort ?? saved.port,
    "aria-describedby": "connection",
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => typePort(target.value),
    onblur: () => typedPort && isValid && document.hasFocus() && connectTo(port),
  });
  const unsaved = h("p.notice", { "data-code": "unsaved" }, t(isValid ? "portUnsaved" : "portInvalid"));
  return h(
    "section",
    {},
    h("h2", {}, t("backend")),
    h("p.quiet", {}, t("backendNote")),
    h(
      "form",
      { onsubmit, novalidate: true },
      field("port", t("port"), input, h("button", { id: "check" }, t("checkConnection"))),
    ),
    h("div", { id: "connection" }, typedPort === undefined ? connectionView(options) : unsaved),
  );
}

/** @param {Options} options */
function connectionView({ saved, connection: { health, failure } }) {
  if (failure) return problemView(failure, saved.port);
  if (!health) return h("p.quiet", {}, t("checking"));
  const welcome = h("button.link", { id: "welcome", onclick: openWelcome }, t("openWelcome"));
  return h("div.row", {}, h("p.connected", {}, t("connected", health.version)), welcome);
}

/** @param {Options} options */
export function advancedSection({ saved: { method, clustering }, save, connection }) {
  const names = new Set(["auto", ...(connection.health?.methods ?? []), method]);
  const methods = [...names].map((name) => [name, named("method", name) || name]);
  const groupings = [
    ["auto", t("method_auto")],
    ["bisecting", t("bisecting")],
  ];
  return h(
    "details",
    { id: "advanced" },
    h("summary", {}, h("h2", {}, t("advanced"))),
    field(
      "method",
      t("method"),
      select({ id: "method" }, methods, method, (method) => save({ method })),
    ),
    field(
      "clustering",
      t("clustering"),
      select({ id: "clustering" }, groupings, clustering, (clustering) => save({ clustering })),
    ),
  );
}
