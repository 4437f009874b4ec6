/** @import { Health, Failure, Summary, Category } from "../shared/api/types.js" */
/** @import { Preferences } from "../shared/settings/preferences.js" */
import { failureOf } from "../shared/api/problem.js";
import { connect, launch } from "../shared/backend.js";
import { loadCategories } from "../shared/settings/categories.js";
import { preferences } from "../shared/settings/preferences.js";
import { AnswerModel } from "./answer-model.js";
import { render } from "./dom.js";
import { accessSection } from "./options/access.js";
import { advancedSection, backendSection } from "./options/backend.js";
import { categoriesSection } from "./options/categories.js";
import { modelSection } from "./options/model.js";
import { summarySection } from "./options/summary.js";
import { mayReadSites } from "../shared/permission.js";
import { announce, toast } from "./status.js";
import { adoptLocale, t } from "./strings.js";
import { masthead } from "./views/masthead.js";
import { failureText } from "./views/notices.js";

/**
 * @typedef {object} Options
 * @property {Preferences} saved
 * @property {(changes: Partial<Preferences>) => Promise<void>} save
 * @property {string | undefined} typedPort What the field holds, while that is not saved.
 * @property {Category[]} categories
 * @property {boolean} sitesAllowed
 * @property {{health?: Health, failure?: Failure}} connection Empty while it is being checked.
 * @property {{summary?: Summary, failure?: Failure}} example
 */

adoptLocale();
document.title = `Skimlight · ${t("options")}`;
const shortcut = (await chrome.commands.getAll()).find((command) => command.name === "_execute_action")?.shortcut;

/** @type {Options} */
const options = { ...(await load()), save, typedPort: undefined, connection: {}, example: {} };
const model = new AnswerModel(draw);
let checks = 0;

chrome.storage.local.onChanged.addListener(refresh);
chrome.permissions.onAdded.addListener(refresh);
chrome.permissions.onRemoved.addListener(refresh);
draw();
check();

async function load() {
  const [saved, categories, sitesAllowed] = await Promise.all([preferences.load(), loadCategories(), mayReadSites()]);
  return { saved, categories, sitesAllowed };
}

async function refresh() {
  const { port } = options.saved;
  Object.assign(options, await load());
  if (options.saved.port !== port) options.connection = {};
  draw();
  await check();
}

/** @param {Partial<Preferences>} changes */
async function save(changes) {
  await preferences.change(() => changes);
  toast(t("saved"));
}

/** Greets the backend, and summarizes the example as the options now stand. */
async function check() {
  const turn = ++checks;
  const { length, style, method } = options.saved;
  /** @type {Pick<Options, "connection" | "example">} */
  const found = { connection: {}, example: {} };
  try {
    const backend = await connect();
    found.connection = { health: backend.health };
    model.refresh();
    const document = { title: t("exampleTitle"), text: t("exampleText") };
    found.example = { summary: await backend.ask("summary", { document, length, style, method }) };
  } catch (error) {
    found.example = { failure: failureOf(error) };
    if (!found.connection.health) found.connection = found.example;
  }
  if (turn !== checks) return;
  Object.assign(options, found);
  draw();
}

/** @param {string} typed */
function typePort(typed) {
  options.typedPort = typed === String(options.saved.port) ? undefined : typed;
  draw();
}

/**
 * Saves the port, and tells how the connection stands.
 * @param {number} port
 */
async function connectTo(port) {
  Object.assign(options, { typedPort: undefined, connection: {} });
  if (port !== options.saved.port) {
    await save({ port });
    // This also stops the backend on the old port. The check reports any failure.
    await launch().catch(() => {});
  }
  draw();
  await check();
  const { health, failure } = options.connection;
  announce(failure ? failureText(failure).title : t("connected", health?.version ?? ""));
}

function draw() {
  render(/** @type {HTMLElement} */ (document.querySelector("main")), [
    masthead(t("options")),
    summarySection(options),
    modelSection(model),
    categoriesSection(options.categories),
    accessSection(options.sitesAllowed, shortcut),
    backendSection(options, { typePort, connectTo }),
    advancedSection(options),
  ]);
}
