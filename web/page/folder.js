// The user's folder: the files in the browser's store, and over them any that the store would not take.

import { connection, result, transact } from "./database.js";
import { contentsOf, lastMark, storedCopies, storedFiles } from "./records.js";

/** @import { Changes, Entry } from "../messages.js" */
/** @import { Copy } from "./records.js" */
/** @typedef {{data: Uint8Array<ArrayBuffer> | null, entry: Entry | null, over: string | undefined}} Write */

const RETRY = 5000; // milliseconds

const newStamp = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Fires "change" when a file, a copy or the trouble has changed. */
export class Folder extends EventTarget {
  /** @type {"full" | "newer" | "unavailable" | undefined} Why files stay on this page alone. */
  trouble;
  /** @type {Map<string, Entry>} As last seen. It is replaced, and never changed. */
  now = new Map();
  /** @type {Map<string, Copy>} */
  copies = new Map();
  /** @type {Map<string, Write>} What has yet to reach the store. `over` is the stamp that it is to replace there. */
  unkept = new Map();
  /** @type {Map<string, Entry>} */
  #stored = new Map();
  /** @type {string | undefined} The store's mark and its number of files, when it was last read. */
  #seen;
  #tried = 0;
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();

  /** With whatever other tabs have written. */
  files() {
    return this.#inTurn(async () => {
      await this.#look().catch((fault) => this.#fail(fault));
      if (this.unkept.size && Date.now() - this.#tried > RETRY) await this.#store(new Map());
      return this.now;
    });
  }

  /**
   * False, with nothing written, if any of these files is no longer as it was `seen`.
   * @param {Changes} changes
   * @param {Map<string, Entry>} seen
   */
  async write(changes, seen) {
    if (!changes.size) return true;
    return this.#inTurn(async () => {
      /** @type {Map<string, Write>} */
      const writes = new Map();
      for (const [path, data] of changes) {
        if (this.now.get(path)?.stamp !== seen.get(path)?.stamp) return false;
        const entry = data && { blob: new Blob([data]), changed: Date.now(), stamp: newStamp() };
        const over = this.unkept.has(path) ? this.unkept.get(path)?.over : this.#stored.get(path)?.stamp;
        writes.set(path, { data, entry, over });
      }
      return this.#store(writes);
    });
  }

  /**
   * @param {string} path
   * @param {Copy} copy
   */
  noteCopy(path, copy) {
    this.copies.set(path, copy);
    this.#changed();
    const note = () =>
      transact("readwrite", async ({ copies, marks }) => {
        copies.put(copy, path);
        marks.put(newStamp(), "stamp");
      });
    return this.#inTurn(note).catch(() => {}); // at worst, the next visit asks for a copy that has been made
  }

  async #look() {
    const [mark, count] = await transact("readonly", (tables) =>
      Promise.all([lastMark(tables), result(tables.files.count())]),
    );
    if (!mark && !count && this.#stored.size) return this.#putBack();
    const hasRecovered = this.trouble && !this.unkept.size;
    const sign = `${mark} ${count}`;
    if (sign === this.#seen && !hasRecovered) return;
    await this.#readAll();
    this.#seen = sign;
    if (hasRecovered) this.trouble = undefined;
    this.#changed();
  }

  /** If another tab writes meanwhile, some bytes are newer than their stamps, which the next look puts right. */
  async #readAll() {
    const [files, copies] = await transact("readonly", (tables) =>
      Promise.all([storedFiles(tables), storedCopies(tables)]),
    );
    const read = async (/** @type {[string, import("./records.js").About]} */ [path, about]) => {
      const known = this.#stored.get(path);
      if (known?.stamp === about.stamp && !known.isDamaged) return /** @type {const} */ ([path, known]);
      // One that cannot be read stands as an empty file, so that nothing takes its name. It is tried again later.
      const blob = await contentsOf(path);
      return /** @type {const} */ ([path, { ...about, blob: blob ?? new Blob(), isDamaged: !blob }]);
    };
    this.#stored = new Map(await Promise.all([...files].map(read)));
    const onlyHere = [...this.copies].filter(([path]) => this.unkept.has(path));
    this.copies = new Map([...copies, ...onlyHere]);
  }

  /** The browser has cleared its store under us, and this page has all that is left. */
  async #putBack() {
    /** @type {Map<string, Write>} */
    const rescued = new Map();
    for (const [path, entry] of this.now) {
      if (entry.isDamaged) continue;
      rescued.set(path, { data: new Uint8Array(await entry.blob.arrayBuffer()), entry, over: undefined });
    }
    [this.unkept, this.#stored, this.#seen] = [rescued, new Map(), undefined];
    await this.#store(new Map());
  }

  /** @param {Map<string, Write>} fresh */
  async #store(fresh) {
    const writes = new Map([...this.unkept, ...fresh]);
    this.#tried = Date.now();
    try {
      const written = await transact("readwrite", (tables) => put(tables, writes, this.unkept));
      if (!written) {
        this.#seen = undefined; // whoever changed it may have left no mark
        return false;
      }
      for (const [path, { entry }] of written) {
        if (entry) this.#stored.set(path, entry);
        else this.#stored.delete(path);
      }
      [this.unkept, this.trouble, this.#seen] = [new Map(), undefined, undefined];
    } catch (fault) {
      this.unkept = writes;
      this.#fail(fault);
    }
    this.#changed();
    return true;
  }

  /** @param {any} fault */
  #fail(fault) {
    const before = this.trouble;
    if (fault?.name === "QuotaExceededError") this.trouble = "full";
    else this.trouble = fault?.name === "VersionError" ? "newer" : "unavailable";
    if (this.trouble !== before) this.#changed();
  }

  #changed() {
    this.now = new Map(this.#stored);
    for (const [path, { entry }] of this.unkept) {
      if (entry) this.now.set(path, entry);
      else this.now.delete(path);
    }
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    const done = this.#turn.then(work);
    this.#turn = done.catch(() => {});
    return done;
  }
}

/**
 * Returns what it wrote, or nothing if another tab has changed one of the files. One that has `waited` cannot be
 * made again, and so goes beside the other tab's.
 * @param {import("./database.js").Tables} tables
 * @param {Map<string, Write>} writes
 * @param {Map<string, Write>} waited
 */
async function put(tables, writes, waited) {
  const { files, about, copies, marks } = tables;
  const stored = await storedFiles(tables);
  /** @type {Map<string, Write>} */
  const placed = new Map();
  for (const [path, write] of writes) {
    const stamp = stored.get(path)?.stamp;
    if (stamp === write.over || stamp === write.entry?.stamp) placed.set(path, write);
    else if (!waited.has(path)) return undefined;
    else if (write.entry) placed.set(freeName(path, new Set([...stored.keys(), ...writes.keys()])), write);
  }
  for (const [path, { data, entry }] of placed) {
    if (entry) {
      files.put(data, path);
      about.put({ stamp: entry.stamp, changed: entry.changed }, path);
    } else for (const table of [files, about, copies]) table.delete(path);
  }
  marks.put(newStamp(), "stamp");
  return placed;
}

/**
 * @param {string} path
 * @param {{has(path: string): boolean}} taken
 */
export function freeName(path, taken) {
  let name = path;
  for (let number = 2; taken.has(name); number++) name = path.replace(/(\.[^./]*)?$/, `-${number}$1`);
  return name;
}

export const folder = new Folder();
// At once, before another tab can begin a new store that would seem to have lost these files on purpose.
connection.addEventListener("close", () => folder.files());
