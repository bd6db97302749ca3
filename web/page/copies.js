// Copies of a deck outside the browser: downloaded, or written to the user's own file where the browser can do that.

import { zipSync } from "fflate";
import { download } from "../../chefdeck/editor/static/core/dom.js";
import { namedByTitle } from "../../chefdeck/editor/static/core/download-names.js";
import { ask, blobOf, Refused } from "../../chefdeck/editor/static/core/server.js";
import { dataOf } from "../../chefdeck/editor/static/sheets/sources.js";
import { folder } from "./folder.js";

/** @import { Entry } from "../messages.js" */

export const YAML = /\.ya?ml$/i;
const PHOTO = /\.(png|jpe?g|webp|gif|svg)$/i;
export const canWriteFiles = "showSaveFilePicker" in window;
/** @type {Set<string>} The decks whose own file has been changed or moved by another program, and is left alone. */
export const strayed = new Set();

/** @param {string} path */
export const isHidden = (path) => path.split("/").some((step) => step.startsWith("."));
/** @param {string} path */
export const lastStep = (path) => path.slice(path.lastIndexOf("/") + 1);
/** @param {string} path */
export const hasCopy = (path) => folder.copies.get(path)?.stamp === folder.now.get(path)?.stamp;

/**
 * The deck's own YAML or, if it names other files, a zip of them all.
 * @param {string} path
 */
export async function downloadCopy(path) {
  const files = await withWhatItNames(path, await folder.files());
  const [own] = files.values();
  const name = await nameOfCopy(lastStep(path), own.blob);
  if (files.size === 1) download(new Blob([own.blob], { type: "application/octet-stream" }), name);
  else download((await exported(path)) ?? (await zipOf(files)), name.replace(YAML, ".zip"));
  noteCopies(files);
}

/**
 * Python is not asked for the title: it may be stuck.
 * @param {string} name
 * @param {Blob} deck
 */
async function nameOfCopy(name, deck) {
  return namedByTitle(name, name, /^title:(.{0,80}?)(?: #.*)?$/m.exec(await deck.text())?.[1]);
}

/**
 * The zip of `chefdeck export`. There is none of a template, or of a deck whose YAML is broken.
 * @param {string} path
 */
async function exported(path) {
  try {
    return blobOf(await ask("as-zip", { of: path }));
  } catch (fault) {
    if (!(fault instanceof Refused)) throw fault;
    return undefined;
  }
}

/**
 * A photo does not tell where it was taken.
 * @param {string} name
 * @param {Blob} file
 */
async function toZip(name, file) {
  const bare = PHOTO.test(name) && (await ask("bare-picture", { name, data: await dataOf({ name, file }, Infinity) }));
  return new Uint8Array(await (bare ? blobOf(bare) : file).arrayBuffer());
}

export async function downloadEverything() {
  const files = new Map([...(await folder.files())].filter(([path, { isDamaged }]) => !isHidden(path) && !isDamaged));
  download(await zipOf(files), "chefdeck-decks.zip");
  noteCopies(files);
}

/** @param {Map<string, Entry>} files */
function noteCopies(files) {
  for (const [path, { stamp }] of files) folder.noteCopy(path, { ...folder.copies.get(path), stamp, at: Date.now() });
}

/**
 * A deck names its pictures and its template, and a template its fonts. One file too many does no harm.
 * @param {string} path
 * @param {Map<string, Entry>} all
 */
async function withWhatItNames(path, all) {
  const named = new Map([...all].filter(([each]) => each === path));
  for (const [name, { blob }] of named) {
    const text = YAML.test(name) ? (await blob.text()).normalize().replace(/^\s*#.*/gm, "") : "";
    const words = (/** @type {string} */ other) => text.split(lastStep(other).normalize()).slice(0, -1);
    for (const [other, entry] of all) {
      if (!isHidden(other) && !entry.isDamaged && words(other).some((before) => /[\s"'/\\[,]$/.test(before)))
        named.set(other, entry);
    }
  }
  return named;
}

/** @param {Map<string, Entry>} files */
async function zipOf(files) {
  const read = [...files].map(async ([path, { blob }]) => [path, await toZip(path, blob)]);
  const zip = zipSync(Object.fromEntries(await Promise.all(read)), { level: 0 }); // pictures are packed already
  return new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (zip)], { type: "application/zip" });
}

/**
 * From now on every change also goes to a file of the user's. It must follow a press, for the browser to ask them.
 * @param {string} path
 */
export async function saveToOwnFile(path) {
  const known = folder.copies.get(path);
  if (known?.handle && !strayed.has(path)) {
    if ((await known.handle.requestPermission({ mode: "readwrite" })) !== "granted") return;
  } else {
    const types = [{ accept: { "application/yaml": [".yaml", ".yml"] } }];
    const handle = await showSaveFilePicker({ suggestedName: path, types }).catch(() => undefined);
    if (!handle) return;
    strayed.delete(path);
    await folder.noteCopy(path, { stamp: "", at: 0, handle, modified: (await handle.getFile()).lastModified });
  }
  await writeOwnFiles();
}

/** @type {Set<string>} The decks whose own file the browser lets us write, in this visit. */
export const writable = new Set();
let writing = Promise.resolve();

function writeOwnFiles() {
  const writeAll = async () => {
    await folder.files();
    for (const path of folder.copies.keys()) await writeOwnFile(path).catch(() => strayed.add(path));
    folder.dispatchEvent(new Event("copied"));
  };
  // Two tabs must not each take the other's writing for a stranger's.
  const alone = () => navigator.locks?.request("chefdeck-own-files", writeAll).catch(writeAll) ?? writeAll();
  writing = writing.then(alone);
  return writing;
}

/** @param {string} path */
async function writeOwnFile(path) {
  const [{ handle, modified, written } = {}, entry] = [folder.copies.get(path), folder.now.get(path)];
  if (!handle || !entry || entry.isDamaged || strayed.has(path)) return;
  if ((await handle.queryPermission({ mode: "readwrite" })) !== "granted") return void writable.delete(path);
  writable.add(path);
  if (written === entry.stamp) return;
  if ((await handle.getFile()).lastModified !== modified) throw new Error("Another program has changed it.");
  const stream = await handle.createWritable(); // it replaces the file only when it is closed
  await stream.write(entry.blob);
  await stream.close();
  const { lastModified } = await handle.getFile();
  const { stamp } = entry;
  await folder.noteCopy(path, { stamp, at: Date.now(), handle, modified: lastModified, written: stamp });
}

if (canWriteFiles) folder.addEventListener("change", writeOwnFiles);
