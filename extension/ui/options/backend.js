/** @import { Options } from "../options.js" */
import { h } from "../dom.js";
import { named, t } from "../strings.js";
import { select } from "../views/controls.js";
import { problemView, serveCommand } from "../views/notices.js";
import { field, numberInput } from "./field.js";

/**
 * @param {Options} options
 * @param {() => void} check
 */
export function backendSection({ saved: { port }, save, connection: { health, failure } }, check) {
  const outcome = failure
    ? problemView(failure, failure.code === "not-running" && serveCommand(port))
    : h(health ? "p.connected" : "p.quiet", {}, health ? t("connected", health.version) : t("checking"));
  return h(
    "section",
    {},
    h("h2", {}, t("backend")),
    h("p.quiet", {}, t("backendNote")),
    field(
      "port",
      t("port"),
      numberInput({ id: "port", value: port, max: 65_535 }, (port) => save({ port })),
      h("button", { id: "check", onclick: check }, t("checkConnection")),
    ),
    h("div", { id: "connection" }, outcome),
  );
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
