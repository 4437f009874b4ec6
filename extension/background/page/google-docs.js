/** Google Docs draws its text on a canvas, so a document is read from its own export. */
import { Problem } from "../../shared/api/problem.js";
import { mayReadSites } from "../../shared/permission.js";
import { fetchTabFile } from "./tab-file.js";

const EDITOR_ADDRESS =
  /^(https:\/\/docs\.google\.com\/(?:a\/[^/]+\/)?document\/(?:u\/\d+\/)?d\/[\w-]+)\/(?:edit|view|preview)\b/;
/** They choose the account, the key of a shared link and the document's tab. */
const KEPT_PARAMETERS = ["authuser", "resourcekey", "tab"];
const WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document";

/** @param {chrome.tabs.Tab} tab */
export function isGoogleDoc({ url = "" }) {
  return EDITOR_ADDRESS.test(url);
}

/**
 * The document as a Word file, which unlike plain text tells what is a heading and what is struck out.
 * @param {chrome.tabs.Tab} tab
 */
export async function readGoogleDoc({ url = "", title = "", incognito }) {
  const kept = [...new URL(url).searchParams].filter(([name]) => KEPT_PARAMETERS.includes(name));
  const address = `${EDITOR_ADDRESS.exec(url)?.[1]}/export?${new URLSearchParams([["format", "docx"], ...kept])}`;
  const data = await fetchTabFile(address, { incognito, cache: "no-store" }).catch(async (error) => {
    if (error instanceof Problem) throw error;
    // The export redirects to another host, which the click on the button does not open to us.
    if (!(await mayReadSites())) throw new Problem("export-permission");
  });
  if (!data) throw new Problem("export-failed");
  return { url, title: title.replace(/ [-–] [^-–]*Google[^-–]*$/, ""), data, content_type: WORD_TYPE };
}
