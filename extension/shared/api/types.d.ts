/** The backend's JSON, checked against its schema by test_api_types.py. A field that holds its default is absent. */

export type LengthName = "headline" | "very-brief" | "brief" | "long";
export type LengthUnit = "sentences" | "words" | "percent";
export type Length = LengthName | Partial<Record<LengthUnit, number>>;
export type Style = "indicative" | "informative";
export type RewriteStyle = Style | "critical";
export type Clustering = "auto" | "bisecting";

/** A page as the backend read it. Sending it back saves reading it again. */
export type Blocks = object[];

export interface Source {
  html?: string;
  text?: string;
  data?: string;
  content_type?: string;
  blocks?: Blocks;
  id?: string;
  url?: string | null;
  title?: string;
  language?: string;
  snippet?: string;
  date?: string | null;
  site?: string;
}

export interface Notice {
  code: string;
  message?: string;
  /** The pages of a PDF that it is about. */
  pages?: number[];
  /** The one that was guessed. */
  encoding?: string;
}

export interface Failure {
  code: string;
  detail?: string;
  command?: string;
}

export interface Sentence {
  text: string;
  index: number;
  link: string | null;
  prefix?: string;
  suffix?: string;
  heading?: string;
  author?: string;
  page?: number;
  /** Where words match the query, in code points. */
  marks?: [number, number][];
  document?: string;
  /** The code that the sentence introduces. */
  code?: string;
  /** Of the sentences for a query, this one answers it best. */
  best?: boolean;
  /** In a transcript, when it is spoken. */
  seconds?: number;
  /** In an overview, the other documents that say the same. */
  also?: string[];
}

export interface Entry {
  url: string | null;
  title: string;
  snippet: string;
  date?: string;
  /** The address is the engine's own redirect, which hides the destination. */
  opaque?: boolean;
  /** The destination's host, where the address is opaque. */
  site?: string;
  price?: string;
}

export interface Search {
  engine: string;
  query: string;
  results: Entry[];
  listed?: boolean;
}

export interface Card {
  template: string;
  facts: { name: string; label: string; values: string[] }[];
}

export interface Size {
  sentences: number;
  words: number;
}

export interface Summary {
  title: string;
  url: string | null;
  language: string;
  kind: string;
  sentences: Sentence[];
  keyphrases: string[];
  notices: Notice[];
  source_size: Size;
  size: Size;
  /** The page's own names for its items or steps. */
  outline?: Sentence[];
  card?: Card;
  items?: Entry[];
  search?: Search;
  blocks?: Blocks;
}

export interface Category {
  name: string;
  examples: Source[];
}

export interface DigestDocument extends Summary {
  id: string;
  site: string | null;
  country: string | null;
  type: string;
  date: string | null;
  category: string | null;
  duplicate_of?: string;
}

export interface Topic {
  label: string;
  documents: string[];
  summary: Sentence[];
}

/** Something that several of the pages name as an item. */
export interface Mention {
  text: string;
  documents: string[];
  /** Where each of those documents names it. */
  places: Sentence[];
}

export interface Digest {
  overview: Sentence[];
  topics: Topic[];
  mentions?: Mention[];
  notices?: Notice[];
  documents: (DigestDocument | { id: string; error: Failure })[];
}

export interface Rewrite {
  sentences: { text: string; sources: Sentence[] }[];
  style: RewriteStyle;
  language: string;
  notices: Notice[];
}

export interface Health {
  service: string;
  version: string;
  methods: string[];
  rewrite: boolean;
  answer_model: boolean;
}

export interface ModelStatus {
  state: "absent" | "installing" | "installed" | "damaged";
  download_bytes: number;
  disk_bytes: number;
  /** From 0 to 1, while it is being installed. */
  progress?: number;
  /** Why the last install failed. */
  error?: Failure;
}

export interface Routes {
  text: { request: { document: Source }; reply: { text: string } };
  summary: {
    request: {
      document: Source;
      length?: Length;
      query?: string;
      method?: string;
      style?: Style;
      blocks?: boolean;
      answer_model?: boolean;
    };
    reply: Summary;
  };
  digest: {
    request: {
      documents: Source[];
      query?: string;
      length?: Length;
      document_length?: Length;
      categories?: Category[];
      clustering?: Clustering;
      method?: string;
      blocks?: boolean;
    };
    reply: Digest;
  };
  rewrite: { request: { document: Source; length?: Length; style?: RewriteStyle }; reply: Rewrite };
  "answer-model/install": { request: object; reply: ModelStatus };
  "answer-model/remove": { request: object; reply: ModelStatus };
}
