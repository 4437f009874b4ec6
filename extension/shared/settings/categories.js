/** @import { Category, Source } from "../api/types.js" */
import { stored } from "./stored.js";

const TELLING_CHARACTERS = 100;

const categories = stored("categories", { list: /** @type {Category[]} */ ([]) });

export async function loadCategories() {
  return (await categories.load()).list;
}

/**
 * Makes a page an example of this category, and of no other. One address may hold several texts, such as passages.
 * @param {string} name
 * @param {Source} example
 */
export function fileUnder(name, example) {
  /** @param {Source} other */
  const differs = (other) => other.url !== example.url || openingOf(other) !== openingOf(example);
  return categories.change(({ list }) => {
    const without = list.map((category) => ({ ...category, examples: category.examples.filter(differs) }));
    return { list: merged([...without, { name, examples: [example] }]) };
  });
}

/**
 * @param {string} from
 * @param {string} to If a category has this name already, the two become one.
 */
export function renameCategory(from, to) {
  return categories.change(({ list }) => ({
    list: merged(list.map((category) => (category.name === from ? { ...category, name: to } : category))),
  }));
}

/** @param {string} name */
export function deleteCategory(name) {
  return categories.change(({ list }) => ({ list: list.filter((category) => category.name !== name) }));
}

/** @param {Source} example */
function openingOf({ text }) {
  return text?.slice(0, TELLING_CHARACTERS);
}

/** @param {Category[]} list */
function merged(list) {
  return [...Map.groupBy(list, (category) => category.name)].map(([name, namesakes]) => ({
    name,
    examples: namesakes.flatMap((category) => category.examples),
  }));
}
