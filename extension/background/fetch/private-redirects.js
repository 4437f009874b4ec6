/**
 * Keeps a redirect from reaching a private address. `fetch` cannot look at a redirect before following it, so while
 * pages are being fetched, the browser has rules that send the extension's own requests for such addresses elsewhere.
 */
import { preferences } from "../../shared/settings/preferences.js";
import { PRIVATE_ADDRESSES, refusalOf } from "./address.js";

/** Where a request ends in place of a private address. */
export const STAND_IN = chrome.runtime.getURL("manifest.json");
const LOCK = "private-redirects";
const BACKEND_RULE_ID = PRIVATE_ADDRESSES.length + 1;

let fetches = 0;
/** Changes of the rules take their turn. A worker that was stopped during a fetch may have left some. */
let rulesSet = setRules([]);

/**
 * Makes a request with the rules in force.
 * @param {() => Promise<Response>} request
 * @returns {Promise<Response>}
 */
export async function whileBlocked(request) {
  return navigator.locks.request(LOCK, { mode: "shared" }, async () => {
    if (fetches++ === 0) rulesSet = rulesSet.then(blockingRules, blockingRules).then(setRules);
    try {
      await rulesSet;
      return await request();
    } finally {
      if (--fetches === 0) await (rulesSet = setRules([]));
    }
  });
}

/**
 * Makes a request for an address that the user opened. If it is private, that waits until the rules are lifted.
 * @param {string} url
 * @param {() => Promise<Response>} request
 * @returns {Promise<Response>}
 */
export async function whileUnblocked(url, request) {
  return refusalOf(url) === "private-address" ? navigator.locks.request(LOCK, request) : request();
}

/** @returns {Promise<chrome.declarativeNetRequest.Rule[]>} */
async function blockingRules() {
  const { port } = await preferences.load();
  /** @type {chrome.declarativeNetRequest.RuleCondition} */
  const own = {
    initiatorDomains: [location.hostname],
    resourceTypes: ["xmlhttprequest"],
    requestMethods: ["get"],
    isUrlFilterCaseSensitive: true,
  };
  // A blocked request would look like a site that is down, so it is sent to a harmless address that tells the cause.
  // Chromium lets such a request end only in the extension's own files, and Firefox only outside them.
  const harmless = location.protocol === "moz-extension:" ? `http://127.0.0.1:${port}/v1/health` : STAND_IN;
  /** @type {chrome.declarativeNetRequest.RuleAction} */
  const action = { type: "redirect", redirect: { url: harmless } };
  const backend = { ...own, urlFilter: `|http://127.0.0.1:${port}/v1/` };
  return [
    ...PRIVATE_ADDRESSES.map((regexFilter, index) => ({ id: index + 1, action, condition: { ...own, regexFilter } })),
    { id: BACKEND_RULE_ID, priority: 2, action: { type: "allow" }, condition: backend },
  ];
}

/** @param {chrome.declarativeNetRequest.Rule[]} addRules In place of all others. */
function setRules(addRules) {
  const removeRuleIds = Array.from({ length: BACKEND_RULE_ID }, (_, index) => index + 1);
  return chrome.declarativeNetRequest.updateSessionRules({ removeRuleIds, addRules });
}
