/** The backend's own page. It has none of the extension's API. */

import { h, render } from "./dom.js";
import { adoptLocale, loadStrings, t } from "./strings.js";
import { masthead } from "./views/masthead.js";
import { installSteps } from "./welcome/steps.js";
import { Trial } from "./welcome/trial.js";
import { trialView } from "./welcome/trial-view.js";

const [setup] = await Promise.all([
  fetch("/v1/setup", { method: "POST" }).then((response) => response.json()),
  loadStrings(),
]);
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const trial = new Trial(draw, setup.command);
adoptLocale();
draw();

// A file that misses the box would otherwise replace the page.
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (!files.length) return;
  event.preventDefault();
  const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
  const onlyFiles = files.filter((_, position) => !items[position]?.webkitGetAsEntry()?.isDirectory);
  if (onlyFiles.length) trial.readFiles(onlyFiles);
  else trial.refuse("folder");
});

function draw() {
  main.dataset.phase = trial.phase;
  render(main, [
    masthead(t("description")),
    h("div.columns", {}, installSteps(setup.extension_folder), trialView(trial)),
  ]);
}
