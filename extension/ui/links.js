/**
 * The address, if it is one that is safe to link to.
 * @param {string | null | undefined} url
 */
export function safeLink(url) {
  return url && /^(https?|file):/i.test(url) ? url : undefined;
}

/**
 * The attributes of a link that opens in a new tab.
 * @param {string | null | undefined} url
 */
export function outward(url) {
  return { href: safeLink(url), target: "_blank", rel: "noreferrer" };
}

/** @param {string | null | undefined} url */
export function siteOf(url) {
  return URL.parse(url ?? "")?.hostname.replace(/^www\./, "") ?? "";
}
