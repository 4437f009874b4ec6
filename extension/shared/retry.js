/** @import { DigestState } from "./digest.js" */

/**
 * Whether fetching the failed results again may help: a site did not answer, or a network's sign-in page hid them all.
 * @param {DigestState} state
 */
export function mayRetry({ phase, items }) {
  const passing = items.some(({ reason }) => reason === "slow" || reason === "unreachable");
  return phase === "done" && (passing || items.every((item) => item.status === "failed"));
}
