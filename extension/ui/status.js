/** Tells the user what happened, through the page's live region. */

const TOAST_MS = 3000;

let timer = 0;

/**
 * For screen readers alone, where the change is plain to see.
 * @param {string} message
 */
export function announce(message) {
  say(message, false);
}

/** @param {string} message */
export function toast(message) {
  say(message, true);
}

/**
 * @param {string} message
 * @param {boolean} visible
 */
function say(message, visible) {
  const region = /** @type {HTMLElement} */ (document.getElementById("status"));
  // A message on show outranks one that is only spoken.
  if (!visible && region.className === "toast") return;
  region.className = visible ? "toast" : "unseen";
  region.textContent = message;
  clearTimeout(timer);
  timer = setTimeout(() => Object.assign(region, { className: "unseen", textContent: "" }), TOAST_MS);
}
