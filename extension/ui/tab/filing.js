/** "File under…": makes a page an example of one of the user's categories. */

/** @import { Session } from "./session.js" */
import { loadCategories } from "../../shared/settings/categories.js";
import { h } from "../dom.js";
import { toast } from "../status.js";
import { t } from "../strings.js";
import { iconButton } from "../views/icons.js";

/** @type {Element | null} */
let opener = null;

/**
 * @param {Session} session
 * @param {{id?: string, title: string}} page
 */
export async function startFiling(session, { id, title }) {
  opener = document.activeElement;
  session.set({ filing: { id, title, names: (await loadCategories()).map((category) => category.name) } });
  document.getElementById("category")?.focus();
}

/** @param {Session} session */
export function filingForm(session) {
  const { filing } = session.local;
  if (!filing) return;
  const close = () => {
    session.set({ filing: undefined });
    if (opener instanceof HTMLElement) opener.focus();
  };
  /** @param {string} name */
  const file = async (name) => {
    close();
    if (await session.ask("file", { name, id: filing.id })) toast(t("filed", name));
  };
  /** @param {Event & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    file(String(new FormData(event.target).get("category")).trim());
  };
  const field = { id: "category", name: "category", required: true, pattern: ".*\\S.*", maxlength: 60, dir: "auto" };
  return h(
    "form.tray",
    { onsubmit },
    h("div.row", {}, h("h2", {}, t("fileTitle", filing.title)), iconButton("close", t("cancel"), { onclick: close })),
    h(
      "div.phrases",
      {},
      filing.names.map((name) => h("button.chip", { type: "button", onclick: () => file(name) }, name)),
    ),
    h(
      "div.row",
      {},
      h("input", { ...field, autocomplete: "off", placeholder: t("newCategory"), "aria-label": t("newCategory") }),
      h("button.primary", { id: "confirm-file" }, t("file")),
    ),
  );
}
