// Reads the store's records, any of which may be damaged or another program's: all pages on a disk may share one store.

import { result, transact } from "./database.js";

/** @typedef {import("./database.js").Tables} Tables */
/** @typedef {{stamp: string, changed: number}} About */
/** @typedef {{stamp: string, at: number, handle?: FileSystemFileHandle, modified?: number, written?: string}} Copy */

const LATEST = Date.UTC(9999, 0);

/** @param {unknown} key @returns {key is string} */
const isPath = (key) =>
  typeof key === "string" && key.split("/").every((step) => !/^\.{0,2}$|\0|\p{Surrogate}/u.test(step));

/**
 * Undefined if the browser cannot read it, which would otherwise end the whole transaction.
 * @param {IDBRequest} request
 */
function resultIfAny(request) {
  request.addEventListener("error", (event) => event.preventDefault());
  return result(request).catch(() => undefined);
}

/**
 * A record for each path. They are read one by one only if they cannot be read together.
 * @param {IDBObjectStore} table
 * @returns {Promise<Map<string, any>>}
 */
async function everything(table) {
  const [keys, together] = await Promise.all([result(table.getAllKeys()), resultIfAny(table.getAll())]);
  const values = together ?? (await Promise.all(keys.map((key) => resultIfAny(table.get(key)))));
  return new Map(keys.flatMap((key, index) => (isPath(key) ? [[key, values[index]]] : [])));
}

/**
 * A file is there if its bytes are, whatever has become of the rest.
 * @param {Tables} tables
 * @returns {Promise<Map<string, About>>}
 */
export async function storedFiles({ files, about }) {
  const [keys, records] = await Promise.all([result(files.getAllKeys()), everything(about)]);
  const described = keys.filter(isPath).map((path) => {
    const { stamp, changed } = records.get(path) ?? {};
    const isTime = Number.isFinite(changed) && changed > 0 && changed < LATEST;
    return /** @type {const} */ ([path, { stamp: isStamp(stamp) ? stamp : "lost", changed: isTime ? changed : 0 }]);
  });
  return new Map(described);
}

/** @param {unknown} stamp */
const isStamp = (stamp) => typeof stamp === "string" && stamp !== "";

/**
 * Undefined if the record holds neither bytes nor text. It has a transaction to itself: a browser keeps a large
 * value in a file of its own, and if that is lost, Chromium ends the transaction whatever the page does.
 * @param {string} path
 */
export async function contentsOf(path) {
  const held = await transact("readonly", ({ files }) => result(files.get(path))).catch(() => undefined);
  const isContent = ArrayBuffer.isView(held) || held instanceof ArrayBuffer || typeof held === "string";
  return isContent ? new Blob([/** @type {BlobPart} */ (held)]) : undefined;
}

/**
 * @param {Tables} tables
 * @returns {Promise<[string, Copy][]>}
 */
export async function storedCopies({ copies }) {
  const sound = [...(await everything(copies))].filter(([, copy]) => typeof copy?.stamp === "string");
  return sound.map(([path, copy]) => {
    const isHandle = typeof copy.handle?.queryPermission === "function";
    return [path, isHandle ? copy : { stamp: copy.stamp, at: copy.at }];
  });
}

/** @param {Tables} tables */
export async function lastMark({ marks }) {
  const mark = await resultIfAny(marks.get("stamp"));
  return isStamp(mark) ? String(mark) : undefined;
}
