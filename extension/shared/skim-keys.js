/** The keys that step through Skim's sentences. A classic script, so that it can be injected into pages too. */
/* exported skimDirection */

/**
 * @param {KeyboardEvent} event
 * @returns {1 | -1 | undefined} 1 for J and -1 for K, unless a modifier is held or the user is typing in a field.
 */
function skimDirection(event) {
  const target = /** @type {HTMLElement} */ (event.composedPath()[0]);
  const fields = "textarea, select, input:not([type=range], [type=radio], [type=checkbox])";
  if (target.isContentEditable || target.matches?.(fields)) return undefined;
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  // A layout without Latin letters, such as Persian, goes by the key's place.
  const key = /^[ -~]$/.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  return key === "KeyJ" ? 1 : key === "KeyK" ? -1 : undefined;
}
