// The browser's store. Every later chefdeck.html must open what this one has written: tests/format-1/ has a
// sample. Any change to the four tables takes a higher VERSION, which an older file then leaves alone.
//
//   files    path → bytes
//   about    path → {stamp, changed}: a stamp is new at each write, and `changed` is in milliseconds
//   copies   path → {stamp, at}: the stamp that the last copy outside the browser is of, and its time. For a file of the
//            user's own, also {handle, written, modified}: the stamp that it holds, and the time that it then had
//   marks    "stamp" → the last write's, so that one look tells whether anything has changed

import { attempt } from "../../chefdeck/editor/static/core/stash.js";

const NAME = "chefdeck";
const VERSION = 1;
const TABLES = /** @type {const} */ (["files", "about", "copies", "marks"]);

/** @typedef {Record<(typeof TABLES)[number], IDBObjectStore>} Tables */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {IDBDatabase | undefined} */
let database;
/** Fires "close" when the browser, or another page, has taken the store away. */
export const connection = new EventTarget();

async function open() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    for (const table of TABLES) request.result.createObjectStore(table);
  };
  const opened = await result(request);
  // A newer chefdeck.html wants the store, or the browser is clearing it.
  opened.onversionchange = opened.onclose = () => {
    opened.close();
    database = undefined;
    connection.dispatchEvent(new Event("close"));
  };
  return opened;
}

/**
 * All of the work is done, or none. It may wait for the tables, and for nothing else.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(tables: Tables) => Promise<T>} work
 */
export async function transact(mode, work) {
  database ??= await open();
  const transaction = database.transaction(TABLES, mode, { durability: "strict" });
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const tables = Object.fromEntries(TABLES.map((table) => [table, transaction.objectStore(table)]));
  const working = work(/** @type {Tables} */ (tables)).catch((fault) => {
    attempt(() => transaction.abort()); // it may have ended already
    throw transaction.error ?? fault;
  });
  return (await Promise.all([working, ended]))[0];
}
