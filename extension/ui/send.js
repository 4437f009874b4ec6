/** @import { Requests } from "../shared/messages.js" */
import { Problem } from "../shared/api/problem.js";

/**
 * Asks the background for something.
 * @template {keyof Requests} Type
 * @param {Type} type
 * @param {Requests[Type]["fields"]} fields
 * @returns {Promise<Requests[Type]["reply"]>}
 */
export async function send(type, fields) {
  const { value, failure } = await chrome.runtime.sendMessage({ type, ...fields });
  if (failure) throw new Problem(failure.code, failure.detail, failure.command);
  return value;
}
