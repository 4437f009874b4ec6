/** @import { Sentence, Summary } from "../../shared/api/types.js" */
/** @import { Trial } from "./trial.js" */
import { h } from "../dom.js";
import { summaryMarkdown } from "../markdown.js";
import { toast } from "../status.js";
import { t } from "../strings.js";
import { focusBox, lengthPicker, measures } from "../views/controls.js";
import { toolButton } from "../views/icons.js";
import { copy, problemView } from "../views/notices.js";
import { phraseList, placeholder, summaryView } from "../views/summary.js";

const TYPING_PAUSE_MS = 200;

let typing = 0;

const textBox = () => /** @type {HTMLTextAreaElement} */ (document.getElementById("text"));

/** @param {Trial} trial */
export function trialView(trial) {
  const oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(() => trial.readText(textBox().value), TYPING_PAUSE_MS);
  };
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    if (target.files?.length) trial.readFiles([...target.files]);
    target.value = "";
  };
  const useExample = () => trial.readText((textBox().value = t("exampleText")));
  const { summary, failure, phase } = trial;
  const outcome = failure
    ? problemView(failure, Number(location.port))
    : summary
      ? sheet(trial, summary)
      : placeholder();
  return h(
    "section",
    {},
    h("h2", {}, t("tryIt")),
    h("textarea", {
      id: "text",
      rows: 6,
      dir: "auto",
      placeholder: t("pasteHere"),
      "aria-label": t("pasteHere"),
      oninput,
    }),
    h(
      "div.row",
      {},
      h("button", { onclick: () => document.getElementById("file")?.click() }, t("chooseFile")),
      h("button", { id: "use-example", onclick: useExample }, t("useExample")),
      h("input", { id: "file", type: "file", multiple: true, hidden: true, onchange }),
    ),
    trial.files.length > 1 && fileChoice(trial),
    phase !== "idle" && h("div.sheet", {}, outcome),
  );
}

/** @param {Trial} trial */
function fileChoice(trial) {
  const chips = trial.files.map((file) => {
    const onclick = () => trial.readFiles(trial.files, file);
    return h("button.chip", { "aria-pressed": String(file === trial.file), dir: "auto", onclick }, file.name);
  });
  return h("div.phrases", { id: "files" }, chips);
}

/**
 * @param {Trial} trial
 * @param {Summary} summary
 */
function sheet({ choices, choose, file }, summary) {
  const toPage = file && summary.sentences[0]?.page ? (/** @type {Sentence} */ one) => openPdf(file, one) : undefined;
  const title = summary.title || file?.name;
  const copyButton = toolButton("copy", t("copy"), { id: "copy", onclick: () => copy(summaryMarkdown(summary)) });
  return h(
    "div.stack",
    {},
    title && h("h3", { dir: "auto" }, title),
    h("div.meta", {}, measures(summary, choices.language, choose)),
    lengthPicker(choices.length, choose),
    summaryView(summary, file ? toPage : selectInBox),
    phraseList(summary, choices.query, choose),
    h("div.row", {}, focusBox(choices, choose), copyButton),
  );
}

/**
 * @param {File} file
 * @param {Sentence} sentence
 */
function openPdf(file, { page }) {
  // The type is set here, so that the browser never opens the file as a web page.
  open(`${URL.createObjectURL(new Blob([file], { type: "application/pdf" }))}#page=${page}`);
}

/** @param {Sentence} sentence */
function selectInBox({ text }) {
  const box = textBox();
  // A line may break anywhere in a script without spaces.
  const characters = [...text.replace(/\s/g, "")].map((one) => one.replace(/[\\^$.*+?()[\]{}|]/, "\\$&"));
  const found = new RegExp(characters.join("\\s*")).exec(box.value);
  if (!found) return toast(t("notFound"));
  // A box scrolls to its caret on taking the focus, but not to a selection.
  box.setSelectionRange(found.index, found.index);
  box.focus();
  box.setSelectionRange(found.index, found.index + found[0].length);
}
