// What the page and a worker say to each other.

/** A file of the folder. Its stamp changes whenever it is written. */
export type Entry = { blob: Blob; changed: number; stamp: string; isDamaged?: boolean };
/** The files that a request wrote, and null for those that it removed. */
export type Changes = Map<string, Uint8Array<ArrayBuffer> | null>;
/** Deflated, and then spelt in letters. */
export type Parts = Map<string, Blob>;
/** Why an SVG stopped a worker. */
export type Unfit = "slow" | "undrawable";

export type Request = {
  kind: "ask";
  name: string;
  body: string;
  files: Map<string, Entry | null>;
  unfit: Map<string, Unfit>;
};
/** The parts come in three lots, as the browser reads the file. */
export type ToWorker = { kind: "start" | "packages" | "rest"; parts: Parts } | Request;

export type FromWorker =
  | { kind: "progress"; done: number; total: number }
  | { kind: "drawing"; svg: string; seconds: number }
  | { kind: "drawn" }
  | { kind: "undrawable"; svg: string }
  | { kind: "answer"; reply: string; changes: Changes; memory: number }
  | { kind: "crashed"; why: string; tooOld?: boolean };
