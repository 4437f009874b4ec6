/** @import { Source } from "../../shared/api/types.js" */
import { base64Of } from "../../shared/api/base64.js";
import { Problem } from "../../shared/api/problem.js";

/**
 * A response as a document for the backend. It stays bytes, for the backend knows how to find their encoding.
 * @param {Response} response
 * @param {number} largestBytes
 * @returns {Promise<Source>}
 */
export async function sourceFrom(response, largestBytes) {
  if (Number(response.headers.get("Content-Length")) > largestBytes) throw new Problem("too-large");
  // The header may be absent, or give the compressed size.
  const chunks = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > largestBytes) throw new Problem("too-large");
    chunks.push(chunk);
  }
  if (!size) throw new Problem("no-text");
  const content_type = response.headers.get("Content-Type") ?? "text/html";
  return { url: response.url, data: await base64Of(new Blob(chunks)), content_type };
}
