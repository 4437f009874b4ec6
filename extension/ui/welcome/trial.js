/** Summarizes what is pasted or dropped on the welcome page. */

/** @import { Failure, Source, Summary } from "../../shared/api/types.js" */
/** @import { Choices } from "../../shared/messages.js" */
import { base64Of, LARGEST_FILE_BYTES } from "../../shared/api/base64.js";
import { greet } from "../../shared/api/client.js";
import { failureOf, Problem } from "../../shared/api/problem.js";
import { announce } from "../status.js";
import { t } from "../strings.js";
import { failureText } from "../views/notices.js";

export class Trial {
  /** @type {"idle" | "working" | "done" | "failed"} */
  phase = "idle";
  /** @type {Omit<Choices, "method">} */
  choices = { length: "brief", style: "indicative", query: "", language: "" };
  /** @type {Summary | undefined} */
  summary;
  /** @type {Failure | undefined} */
  failure;
  /** @type {File | undefined} */
  file;
  /** @type {File[]} All that were given together with `file`. */
  files = [];
  /** @type {() => Promise<Source>} */
  #source = async () => ({});
  #job = new AbortController();
  #draw;

  /**
   * @param {() => void} draw
   * @param {string} command What to type for `skimlight` on this computer.
   */
  constructor(draw, command) {
    this.command = command;
    this.#draw = draw;
  }

  /** @param {string} text */
  readText(text) {
    this.files = [];
    if (/^(https?:\/\/|www\.)\S+$/i.test(text.trim())) return this.refuse("pasted-address");
    if (text.trim()) return this.#begin(undefined, async () => ({ text }));
    this.#job.abort();
    Object.assign(this, { phase: "idle", summary: undefined, failure: undefined });
    this.#draw();
  }

  /**
   * Shows why the input cannot be summarized.
   * @param {string} code
   */
  refuse(code) {
    this.files = [];
    return this.#begin(undefined, () => Promise.reject(new Problem(code)));
  }

  /**
   * @param {File[]} files
   * @param {File} [file] The one to show.
   */
  readFiles(files, file = files[0]) {
    this.files = files;
    return this.#begin(file, async () => {
      if (file.size > LARGEST_FILE_BYTES) throw new Problem("too-large");
      // Many systems give a Markdown file no type.
      const type = /\.(md|markdown)$/i.test(file.name) ? "text/markdown" : file.type;
      const data = await base64Of(file).catch(() => Promise.reject(new Problem("unreadable-file")));
      return { data, content_type: type };
    });
  }

  /** @param {Partial<Choices>} chosen */
  choose = async (chosen) => {
    Object.assign(this.choices, chosen);
    this.#job.abort();
    const { signal } = (this.#job = new AbortController());
    this.phase = "working";
    this.#draw();
    try {
      const { language, ...options } = this.choices;
      const [backend, source] = await Promise.all([greet(""), this.#source()]);
      const request = { document: { ...source, language }, ...options, blocks: !source.blocks };
      const { blocks, ...summary } = await backend.ask("summary", request, signal);
      if (blocks) this.#source = async () => ({ blocks });
      Object.assign(this, { phase: "done", summary, failure: undefined });
    } catch (error) {
      if (signal.aborted) return;
      const { code, detail } = failureOf(error);
      // The popup's advice for a page without text, to wait for it to load, does not fit a file.
      const failure = { code: code === "no-text" ? "empty" : code, detail, command: this.command };
      Object.assign(this, { phase: "failed", summary: undefined, failure });
    }
    announce(this.failure ? failureText(this.failure).title : t("summaryReady"));
    this.#draw();
  };

  /**
   * @param {File | undefined} file
   * @param {() => Promise<Source>} source
   */
  #begin(file, source) {
    if (file || this.file) this.summary = undefined;
    this.file = file;
    this.failure = undefined;
    this.#source = source;
    return this.choose({ query: "", language: "" });
  }
}
