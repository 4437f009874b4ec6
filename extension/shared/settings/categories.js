/** The user's categories. Names that differ only by case are one, under the first spelling. */

/** @import { Source } from "../api/types.js" */
import { stored } from "./stored.js";

/**
 * @typedef {object} SavedCategory
 * @property {string} name
 * @property {Source[]} examples
 * @property {string[]} [excluded] The addresses of results that the user took this name off.
 */

/** One address may hold several texts, such as selections. This much of their opening tells them apart. */
const OPENING_CHARACTERS = 100;

const categories = stored("categories", { list: /** @type {SavedCategory[]} */ ([]) });

export async function loadCategories() {
  return merged((await categories.load()).list);
}

/**
 * Makes a page an example of this category, and of no other.
 * @param {string} name
 * @param {Source} example
 */
export function fileUnder(name, example) {
  return changeList((list) => [...withoutExample(list, example), { name, examples: [example] }]);
}

/** @param {Source} example */
export function removeExample(example) {
  return changeList((list) => withoutExample(list, example));
}

/**
 * The page at this address stops being an example of the category, and is not given its name again.
 * @param {string} name
 * @param {string} url
 */
export function exclude(name, url) {
  return changeCategory(name, ({ examples, excluded = [] }) => ({
    examples: examples.filter((example) => example.url !== url),
    excluded: [...excluded, url],
  }));
}

/**
 * @param {string} from
 * @param {string} to If a category has this name already, the two become one.
 */
export function renameCategory(from, to) {
  return changeCategory(from, () => ({ name: to }));
}

/** @param {string} name */
export function deleteCategory(name) {
  return changeList((list) => list.filter((category) => category.name !== name));
}

/** @param {(list: SavedCategory[]) => SavedCategory[]} edit */
function changeList(edit) {
  return categories.change(({ list }) => ({ list: merged(edit(merged(list))) }));
}

/**
 * @param {string} name
 * @param {(category: SavedCategory) => Partial<SavedCategory>} edit
 */
function changeCategory(name, edit) {
  return changeList((list) => list.map((one) => (one.name === name ? { ...one, ...edit(one) } : one)));
}

/**
 * @param {SavedCategory[]} list
 * @param {Source} example
 */
function withoutExample(list, example) {
  /** @param {Source} source */
  const openingOf = ({ text }) => text?.slice(0, OPENING_CHARACTERS);
  /** @param {Source} other */
  const differs = (other) => other.url !== example.url || openingOf(other) !== openingOf(example);
  return list.map((category) => ({ ...category, examples: category.examples.filter(differs) }));
}

/**
 * @param {SavedCategory[]} list
 * @returns {SavedCategory[]}
 */
function merged(list) {
  return [...Map.groupBy(list, ({ name }) => name.normalize().toLowerCase()).values()].map((sameName) => {
    const examples = sameName.flatMap((category) => category.examples);
    const excluded = sameName.flatMap((category) => category.excluded ?? []);
    return { name: sameName[0].name, examples, ...(excluded.length > 0 && { excluded }) };
  });
}
