/** The optional permission to read sites other than the tab that was clicked on. */
export const ALL_SITES = { origins: ["http://*/*", "https://*/*"] };

/**
 * Chromium hides the address of another extension's page, such as a PDF viewer's, without the `tabs` permission.
 * @type {chrome.permissions.Permissions}
 */
export const SITES_AND_TABS = { ...ALL_SITES, permissions: ["tabs"] };

/** @returns {Promise<boolean>} */
export function mayReadSites() {
  return chrome.permissions.contains(ALL_SITES);
}

/** Forgets the tab that waits for the permission. */
export function dropPrompting() {
  return chrome.storage.session.remove("prompting");
}

/** Asks for the permission itself, which must not set off work that was refused earlier. Call it within the click. */
export function requestSites() {
  dropPrompting();
  return chrome.permissions.request(ALL_SITES);
}
