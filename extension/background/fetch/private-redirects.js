/**
 * Keeps a redirect from reaching a private address. `fetch` cannot look at a redirect before following it, so while
 * pages are being fetched, the browser has rules that turn the extension's own requests to such addresses aside.
 */
import { preferences } from "../../shared/settings/preferences.js";
import { PRIVATE_ADDRESSES, refusalOf } from "./address.js";

const LOCK = "private-redirects";
const TURNED_ASIDE_PATH = "/background/fetch/turned-aside.txt";
const BACKEND_RULE_ID = PRIVATE_ADDRESSES.length + 1;

let fetches = 0;
/** Changes of the rules take their turn. A worker that was stopped during a fetch may have left some. */
let rulesSet = setRules([]);

/**
 * Whether the response stands in for that of a private address.
 * @param {Response} response
 */
export function wasTurnedAside(response) {
  return response.url === chrome.runtime.getURL(TURNED_ASIDE_PATH);
}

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
  /** @type {chrome.declarativeNetRequest.RuleAction} */
  const action = { type: "redirect", redirect: { extensionPath: TURNED_ASIDE_PATH } };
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
