/**
 * Which page a tab shows. A new fragment, as from a jump in a PDF, is no new page, unless it is a route:
 * #/inbox, #inbox/1 or #!inbox.
 * @param {{url?: string | null}} tab
 */
export function addressOf({ url }) {
  return url?.replace(/:~:.*/, "").replace(/#(?!!)[^/]*$/, "") ?? "";
}
