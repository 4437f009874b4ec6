import type { Backend } from "./api/client.js";
import type { Blocks, Digest, Routes } from "./api/types.js";

/** A search result or an open tab. */
export interface Item {
  /** Also its document's id in the digest. */
  id: string;
  /** Once it is read, the address at which any redirects ended. */
  url: string | null;
  title: string;
  snippet: string;
  date?: string;
  /** The address is the engine's own redirect, which hides the destination. */
  opaque?: boolean;
  /** The destination's host, where the address is opaque. */
  site?: string;
  tabId?: number;
  /** A "fetched" page waits for the backend to read it. */
  status: "unread" | "fetched" | "read" | "failed";
  /** The code of what went wrong, or of why only a part was read. */
  reason?: string;
  /** The category that the user filed it under. */
  filed?: string;
  /** The categories whose names the user took off it. */
  excludedFrom?: string[];
  blocks?: Blocks;
}

/** All that there is to know about a digest, as plain JSON. */
export interface DigestState {
  source: "results" | "tabs";
  query: string;
  /** On a known engine over HTTPS, whose results may be fetched without a click. */
  listed: boolean;
  phase: "snippets" | "awaiting-permission" | "reading" | "done";
  /** In the order of the engine or the tab strip. */
  items: Item[];
  digest: Digest | null;
  /** Whether `digest` still matches the items and the options. */
  current: boolean;
  /** Stands for the options and categories that were last asked for. */
  options?: string;
}

export interface Job {
  ask: Backend["ask"];
  publish(state: DigestState): void;
  signal: AbortSignal;
  options: Pick<Routes["digest"]["request"], "length" | "categories" | "clustering" | "method">;
}
