// Python's files. None is unpacked or copied until Python reads it.

import { unzlibSync } from "fflate";
import { deflated, unpacked } from "../unpack.js";

/** @import { Changes, Entry, Parts } from "../messages.js" */
/** @typedef {{contents: any, usedBytes: number, mtime: number, mode: number}} FileNode Emscripten's own record. */

const FOLDER = "/decks";

/**
 * @param {any} system Emscripten's FS
 * @param {string} path
 * @param {number} size
 * @param {() => Uint8Array} read
 * @returns {FileNode}
 */
function placeUnread(system, path, size, read) {
  system.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  const node = system.create(path);
  /** @type {Uint8Array | undefined} */
  let contents;
  node.usedBytes = size;
  return Object.defineProperty(node, "contents", {
    get: () => (contents ??= read()),
    set: (written) => {
      contents = written;
    },
  });
}

/**
 * @param {any} system
 * @param {Parts} parts
 */
export async function placePackages(system, parts) {
  /** @type {Record<string, [string, number][]>} */
  const listed = await (await unpacked(parts.get("packages"))).json();
  for (const [name, files] of Object.entries(listed)) {
    /** @type {Uint8Array | undefined} */
    let whole;
    const spelt = () => new FileReaderSync().readAsArrayBuffer(/** @type {Blob} */ (parts.get(name)));
    let end = 0;
    for (const [path, size] of files) {
      const start = end;
      end += size;
      placeUnread(system, `/${path}`, size, () => {
        whole ??= unzlibSync(deflated(spelt()));
        return whole.subarray(start, start + size);
      });
    }
  }
}

/** This worker's copy of the user's folder. The page holds the true one. */
export class FolderCopy {
  /** @type {Map<string, {node: FileNode, mtime: number, size: number}>} As the page knows them. */
  #known = new Map();
  /** @type {Map<string, Uint8Array<ArrayBuffer>>} The files that Python has read. */
  read = new Map();
  #system;

  /** @param {any} system */
  constructor(system) {
    this.#system = system;
    system.mkdirTree(FOLDER);
    system.chdir(FOLDER);
  }

  /** @param {Map<string, Entry | null>} files */
  update(files) {
    for (const path of files.keys()) {
      if (this.#known.delete(path)) this.#system.unlink(`${FOLDER}/${path}`);
      this.read.delete(path);
    }
    for (const [path, entry] of files) {
      if (!entry || !this.#hasPlaceFor(path)) continue;
      const node = placeUnread(this.#system, `${FOLDER}/${path}`, entry.blob.size, () => {
        const data = new Uint8Array(new FileReaderSync().readAsArrayBuffer(entry.blob));
        this.read.set(path, data);
        return data;
      });
      node.mtime = entry.changed;
      this.#known.set(path, { node, mtime: node.mtime, size: node.usedBytes });
    }
  }

  /**
   * A zip can bring a file and a folder of one name. And Emscripten would lose a `__proto__`, as if Python had removed it.
   * @param {string} path
   */
  #hasPlaceFor(path) {
    const steps = path.split("/");
    const folders = steps.map((_, count) => steps.slice(0, count).join("/"));
    if (steps.includes("__proto__") || folders.some((each) => this.#known.has(each))) return false;
    return !this.#system.analyzePath(`${FOLDER}/${path}`).exists;
  }

  /** What Python has done since this was last asked. */
  changes() {
    const before = this.#known;
    /** @type {Changes} */
    const changes = new Map();
    this.#known = new Map();
    for (const [path, node] of this.#filesIn(this.#system.lookupPath(FOLDER).node, "")) {
      const [was, { mtime, usedBytes: size }] = [before.get(path), node];
      if (was?.node !== node || was.mtime !== mtime || was.size !== size)
        changes.set(path, new Uint8Array(node.contents.subarray(0, size)));
      this.#known.set(path, { node, mtime, size });
    }
    for (const path of before.keys()) if (!this.#known.has(path)) changes.set(path, null);
    return changes;
  }

  /**
   * @param {FileNode} folder
   * @param {string} prefix
   * @returns {Generator<[string, FileNode]>}
   */
  *#filesIn(folder, prefix) {
    for (const [name, node] of Object.entries(folder.contents)) {
      if (this.#system.isDir(node.mode)) yield* this.#filesIn(node, `${prefix}${name}/`);
      else yield [prefix + name, node];
    }
  }
}
