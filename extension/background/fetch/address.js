/** Tells the public web from this computer and its network, by the address alone. */

/** Hosts as the URL parser writes them: 0x7f.1 and 2130706433 both become 127.0.0.1. */
const PRIVATE_HOSTS = [
  /(0|10|127|169\.254|192\.168|192\.0\.0|198\.1[89])\.[\d.]+/,
  /172\.(1[6-9]|2\d|3[01])\.[\d.]+/,
  /100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.[\d.]+/,
  /2(2[4-9]|[3-5]\d)\.[\d.]+/, // Multicast and reserved
  /\[([^23]|[23]\w?\w?:)[^/]*\]/, // Public IPv6 is 2000::/3,
  /\[(2002:|2001:0?:)[^/]*\]/, // less the 6to4 and Teredo tunnels, which can wrap a private IPv4 address.
  /[^./:]+/, // A name without a domain
  /[^/]*\.(local|localhost|localdomain|lan|home)/,
  /[^/]*\.(internal|intranet|corp|private|arpa)/,
];

/** Expressions for whole addresses. The browser's request rules take them too, and need each to be short. */
export const PRIVATE_ADDRESSES = PRIVATE_HOSTS.map(({ source }) => `^https?://([^/]*@)?${source}\\.*(:\\d+)?/`);

/**
 * Why an address must not be fetched, if there is a reason.
 * @param {string} address
 * @returns {"not-web" | "private-address" | undefined}
 */
export function refusalOf(address) {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return "not-web";
  return PRIVATE_ADDRESSES.some((pattern) => url.href.match(pattern)) ? "private-address" : undefined;
}
