/** Tells the public web from this computer and its network, by the address alone. */

/** @type {[string, number][]} The IPv4 blocks that are not routed on the internet, with their prefix lengths. */
const PRIVATE_IPV4 = [
  ["0.0.0.0", 8],
  ["10.0.0.0", 8],
  ["100.64.0.0", 10],
  ["127.0.0.0", 8],
  ["169.254.0.0", 16],
  ["172.16.0.0", 12],
  ["192.0.0.0", 24],
  ["192.168.0.0", 16],
  ["198.18.0.0", 15],
  ["224.0.0.0", 3],
];
const PRIVATE_NAME = /^[^.]*$|\.(localhost|local|localdomain|internal|intranet|lan|home|corp|private|arpa)$/;

/**
 * Why an address must not be fetched, if there is a reason.
 * @param {string} address
 * @returns {"not-web" | "private-address" | undefined}
 */
export function refusalOf(address) {
  // The parser writes every spelling of an IP address in one way: 0x7f.1 and 2130706433 both become 127.0.0.1.
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return "not-web";
  return isPrivateHost(url.hostname.replace(/\.+$/, "")) ? "private-address" : undefined;
}

/** @param {string} host */
function isPrivateHost(host) {
  // Public IPv6 is 2000::/3, less the 6to4 and Teredo tunnels, which can wrap a private IPv4 address.
  if (host.startsWith("[")) return !/^\[[23][\da-f]{3}:/.test(host) || /^\[(2002:|2001:0?:)/.test(host);
  if (!/^\d+(\.\d+){3}$/.test(host)) return PRIVATE_NAME.test(host);
  return PRIVATE_IPV4.some(([block, bits]) => (numberOf(host) ^ numberOf(block)) >>> (32 - bits) === 0);
}

/** @param {string} ipv4 */
function numberOf(ipv4) {
  return ipv4.split(".").reduce((number, part) => number * 256 + Number(part), 0);
}
