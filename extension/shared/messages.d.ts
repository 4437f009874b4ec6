/** Everything that passes between the views and the background. */

import type { Failure, Health, Length, Notice, Rewrite, RewriteStyle, Sentence, Style, Summary } from "./api/types.js";
import type { DigestState } from "./digest.js";

/** What to summarize. "auto" is the selected passage if there is one, and otherwise the page. */
export type Subject =
  | { kind: "auto" | "page" | "tabs" }
  /** A menu entry is told the text, even where no script can reach it. */
  | { kind: "selection"; text?: string }
  | { kind: "link"; url: string };

export interface Choices {
  length: Length;
  style: Style;
  method: string;
  query: string;
  /** Overrides detection, unless empty. */
  language: string;
}

export type Marking = "none" | "highlight" | "skim";
export type Filters = Partial<Record<"site" | "type" | "language" | "date" | "category", string>>;

/** What the views show for one tab. */
export interface TabState {
  /** Of the tab when it was read. */
  url: string;
  subject: Subject;
  phase: "working" | "starting" | "done" | "failed";
  /** What the user changed for this page. The preferences give the rest. */
  chosen: Partial<Choices>;
  /** What the summary is made with. */
  choices: Choices;
  fingerprint?: string;
  summary?: Summary;
  /** From reading the tab. The summary has its own. */
  notices?: Notice[];
  failure?: Failure;
  marking?: Marking;
  /** False where the text is not in the page, as in Google Docs, so no sentence can be shown there. */
  markable?: boolean;
  skimPercent?: number;
  /** Who answered the query. While it is "pending", the built-in answer is on show and the model is at work. */
  answer?: "built-in" | "pending" | "model";
  canRewrite?: boolean;
  rewrite?: { style: RewriteStyle; result?: Rewrite; failure?: Failure };
  /** The user pressed a button that asks for access to sites. */
  awaitsPermission?: boolean;
  many?: DigestState;
  filters?: Filters;
}

type OnTab<Fields = object, Reply = void> = { fields: { tabId: number } & Fields; reply: Reply };

/** From a view to the background. */
export interface Requests {
  check: { fields: object; reply: Health };
  isKnown: OnTab<object, boolean>;
  open: OnTab<{ subject?: Subject }, TabState | undefined>;
  openPopup: OnTab<object, TabState | undefined>;
  resume: OnTab;
  revive: OnTab;
  choose: OnTab<{ chosen: Partial<Choices> }>;
  jump: OnTab<{ sentence: Sentence }, boolean>;
  mark: OnTab<{ marking: Marking; percent?: number }>;
  step: OnTab<{ by: 1 | -1 }, { index: number; count: number } | null>;
  awaitPermission: OnTab;
  filter: OnTab<{ filters: Filters }>;
  file: OnTab<{ name: string; id?: string }>;
  unfile: OnTab<{ name: string; url: string }>;
  rewrite: OnTab<{ style: RewriteStyle }>;
  dropRewrite: OnTab;
}

export type Handlers = {
  [Type in keyof Requests]: (fields: Requests[Type]["fields"]) => Promise<Requests[Type]["reply"]>;
};

/** From the background to every open view. */
export interface StateChanged {
  type: "stateChanged";
  tabId: number;
  state: TabState;
}
