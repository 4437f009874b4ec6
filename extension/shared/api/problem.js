/** @import { Failure } from "./types.js" */

/** An expected failure. The views turn its code into a message that gives the next step. */
export class Problem extends Error {
  /**
   * @param {string} code
   * @param {string} [detail] In English, for a code that has no translation.
   * @param {string} [command] What to type for `skimlight` on this computer, where the launcher has said.
   */
  constructor(code, detail = "", command = undefined) {
    super(detail);
    this.code = code;
    this.command = command;
  }
}

/**
 * Any error, in a form that can be stored and sent.
 * @param {unknown} error
 * @returns {Failure}
 */
export function failureOf(error) {
  if (error instanceof Problem) return { code: error.code, detail: error.message, command: error.command };
  return { code: "unexpected", detail: error instanceof Error ? error.message : String(error) };
}
