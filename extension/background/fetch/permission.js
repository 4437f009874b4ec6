/** The optional permission to read sites other than the tab that was clicked on. */
export const ALL_SITES = { origins: ["http://*/*", "https://*/*"] };

/** @returns {Promise<boolean>} */
export function mayReadSites() {
  return chrome.permissions.contains(ALL_SITES);
}
