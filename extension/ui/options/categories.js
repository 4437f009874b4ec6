/** @import { Category } from "../../shared/api/types.js" */
import { deleteCategory, removeExample, renameCategory } from "../../shared/settings/categories.js";
import { h } from "../dom.js";
import { outward } from "../links.js";
import { toast } from "../status.js";
import { t } from "../strings.js";
import { iconButton } from "../views/icons.js";

/** @param {Category[]} categories */
export function categoriesSection(categories) {
  return h(
    "section",
    {},
    h("h2", {}, t("categories")),
    h("p.quiet", {}, t("categoriesNote")),
    h("ul.categories", {}, categories.map(categoryRow)),
  );
}

/** @param {Category} category */
function categoryRow({ name, examples }) {
  /** @param {{target: HTMLInputElement}} event */
  const rename = async ({ target }) => {
    target.value = target.value.trim() || name;
    if (target.value === name) return;
    await renameCategory(name, target.value);
    toast(t("saved"));
  };
  const remove = () => confirm(t("confirmDelete", name)) && deleteCategory(name);
  const pages = examples.map((example) => {
    const title = example.title || example.url || t("untitled");
    const button = iconButton("close", `${t("remove")}: ${title}`, { onclick: () => removeExample(example) });
    return h("li.example", {}, h("a", { ...outward(example.url), dir: "auto" }, title), button);
  });
  return h(
    "li",
    {},
    h(
      "div.row",
      {},
      h("input", {
        key: name,
        value: name,
        maxlength: 60,
        dir: "auto",
        "aria-label": t("renameCategory", name),
        onchange: rename,
      }),
      h("button.delete", { "aria-label": `${t("delete")}: ${name}`, onclick: remove }, t("delete")),
    ),
    h("details", {}, h("summary.quiet", {}, t("examples", examples.length)), h("ul", {}, pages)),
  );
}
