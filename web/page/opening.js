// Brings the user's files into the browser's folder: decks and spreadsheets, what they name, and zips of those.

import { unzipSync } from "fflate";
import { say } from "../../chefdeck/editor/static/core/words.js";
import { isHidden, lastStep, YAML } from "./copies.js";
import { folder, freeName } from "./folder.js";

/** @import { Changes, Entry } from "../messages.js" */
/** @typedef {{path: string, file: File, handle?: FileSystemFileHandle}} Brought */

const OPENS = /\.(ya?ml|csv|tsv|tab|xls[xmb]?|ods)$/i;
const NAMED = /\.(png|jpe?g|webp|gif|svg|heic|avif|ttf|otf)$/i;
const ZIP = /\.zip$/i;
const LEAVING = /^[/\\]|^[a-z]:|(^|[/\\])\.\.([/\\]|$)/i;
// As in chefdeck/model/limits.py. Python would refuse more, but only once it had filled the store.
const MOST_MB = { deck: 32, picture: 64, together: 200 };
const MOST_FILES = 1000;
const MB = 2 ** 20;

/** Its message is for the user. */
export class NotOpened extends Error {}

/**
 * A spreadsheet by itself is only read, into a deck.
 * @param {DataTransfer} dropped
 */
export function isToKeep({ files, items }) {
  const hasFolder = [...items].some((item) => item.webkitGetAsEntry()?.isDirectory);
  return hasFolder || [...files].some(({ name }) => [YAML, NAMED, ZIP].some((kind) => kind.test(name)));
}

/**
 * What was dropped, with the contents of any folder. It must be called before the drop's handler waits for anything.
 * @param {DataTransfer} dropped
 * @returns {Promise<Brought[]>}
 */
export async function filesIn(dropped) {
  const items = [...dropped.items].filter(({ kind }) => kind === "file");
  const found = items.map(async (item) => {
    const [file, entry, handle] = [item.getAsFile(), item.webkitGetAsEntry(), item.getAsFileSystemHandle?.()];
    if (entry?.isDirectory) return filesUnder(/** @type {FileSystemDirectoryEntry} */ (entry), "", { files: 0 });
    const own = /** @type {FileSystemFileHandle | undefined} */ ((await handle?.catch(() => null)) ?? undefined);
    return file ? [{ path: file.name, file, handle: own }] : [];
  });
  return (await Promise.all(found)).flat();
}

/**
 * @param {FileSystemDirectoryEntry} place
 * @param {string} prefix
 * @param {{files: number}} count
 * @returns {Promise<Brought[]>}
 */
async function filesUnder(place, prefix, count) {
  const reader = place.createReader();
  /** @type {Brought[]} */
  const found = [];
  for (;;) {
    /** @type {any[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!entries.length) return found;
    for (const entry of entries.filter(({ name }) => !isHidden(name))) {
      if (++count.files > MOST_FILES) throw tooMuch();
      if (entry.isDirectory) found.push(...(await filesUnder(entry, `${prefix}${entry.name}/`, count)));
      else found.push({ path: prefix + entry.name, file: await new Promise((done, fail) => entry.file(done, fail)) });
    }
  }
}

/**
 * Returns the names that the decks and spreadsheets now have. One whose name is taken gets another.
 * @param {Brought[]} given
 * @param {(paths: string[]) => Promise<boolean>} mayReplace Asks about pictures and fonts, which decks know by name
 */
export async function bringIn(given, mayReplace) {
  const brought = usable((await Promise.all(given.map(unzipped))).flat());
  const contents = await Promise.all(brought.map(async ({ file }) => new Uint8Array(await file.arrayBuffer())));
  for (;;) {
    const files = await folder.files();
    const decks = [...brought.map(({ path, file }) => ({ path, blob: file })), ...namedBlobs(files)];
    const texts = await Promise.all(decks.filter(({ path }) => YAML.test(path)).map(({ blob }) => blob.text()));
    /** @type {Changes} */
    const changes = new Map();
    const paths = [];
    for (const [index, each] of brought.entries()) {
      let path = OPENS.test(each.path) ? each.path : pathAsNamed(each.path, texts);
      const isThere = await holds(files.get(path), contents[index]);
      if (!isThere && OPENS.test(path)) path = freeName(path, new Set([...files.keys(), ...changes.keys()]));
      if (!isThere) changes.set(path, contents[index]);
      paths.push(path);
    }
    const replaced = [...changes.keys()].filter((path) => files.has(path));
    if (replaced.length && !(await mayReplace(replaced))) for (const path of replaced) changes.delete(path);
    if (!(await folder.write(changes, files))) continue;
    for (const [index, path] of paths.entries()) {
      if (changes.has(path) || !replaced.includes(path)) await noteOriginal(path, brought[index]);
    }
    return paths.filter((path) => OPENS.test(path) && !path.includes("/"));
  }
}

/** @param {Map<string, Entry>} files */
const namedBlobs = (files) =>
  [...files].filter(([path]) => !isHidden(path)).map(([path, { blob }]) => ({ path, blob }));

/**
 * @param {string} path
 * @param {Brought} original
 */
function noteOriginal(path, { file, handle }) {
  const stamp = folder.now.get(path)?.stamp ?? "";
  const own = handle && YAML.test(path) ? { handle, modified: file.lastModified, written: stamp } : {};
  return folder.noteCopy(path, { ...folder.copies.get(path), stamp, at: Date.now(), ...own });
}

/**
 * A picture that is chosen by itself goes where a deck looks for it.
 * @param {string} path
 * @param {string[]} decks
 */
function pathAsNamed(path, decks) {
  if (path.includes("/")) return path;
  const starts = decks.flatMap((text) => text.split(`/${path}`).slice(0, -1));
  const places = starts.map((start) => /(?:: +["']?|["'])([^\n:"',]+)$/.exec(start.slice(-200))?.[1]);
  const named = places.map((place) => `${place}/${path}`.replace(/^\.\//, "")).filter((_, index) => places[index]);
  return named.find(isInside) ?? path;
}

/** @param {string} path */
const isInside = (path) => !isHidden(path) && !path.includes("\\") && path.split("/").every(Boolean);

/** @param {Brought[]} brought */
function usable(brought) {
  const wanted = brought.filter(({ path }) => isInside(path) && (OPENS.test(path) || NAMED.test(path)));
  if (!wanted.length) throw new NotOpened(say("That is not a deck, a spreadsheet, a picture or a font."));
  if (wanted.length > MOST_FILES || wanted.reduce((sum, { file }) => sum + file.size, 0) > MOST_MB.together * MB)
    throw tooMuch();
  for (const { path, file } of wanted) {
    const most = OPENS.test(path) ? MOST_MB.deck : MOST_MB.picture;
    if (file.size > most * MB)
      throw new NotOpened(say("{name} is larger than the limit of {most} MB.", { name: path, most }));
  }
  return wanted.map((each) => ({ ...each, path: each.path.normalize() })); // a Mac gives accents apart
}

/**
 * @param {Brought} brought
 * @returns {Promise<Brought[]>}
 */
async function unzipped(brought) {
  if (!ZIP.test(brought.path)) return [brought];
  const left = { files: MOST_FILES, bytes: MOST_MB.together * MB };
  if (brought.file.size > left.bytes) throw tooMuch();
  const filter = (/** @type {import("fflate").UnzipFileInfo} */ { name, originalSize }) => {
    left.bytes -= originalSize;
    if (--left.files < 0 || left.bytes < 0) throw tooMuch();
    if (LEAVING.test(name))
      throw new NotOpened(say("{name} leads out of the zip", { name: say('"{text}"', { text: name.slice(0, 50) }) }));
    return isInside(name);
  };
  try {
    const files = Object.entries(unzipSync(new Uint8Array(await brought.file.arrayBuffer()), { filter }));
    const top = `${files[0]?.[0].split("/")[0]}/`; // a zip of a folder has that folder at its top
    const skipped = files.every(([path]) => path.startsWith(top)) ? top.length : 0;
    return files.map(([path, data]) => ({
      path: path.slice(skipped),
      file: new File([/** @type {Uint8Array<ArrayBuffer>} */ (data)], lastStep(path)),
    }));
  } catch (fault) {
    throw fault instanceof NotOpened ? fault : new NotOpened(say("{name} is not a whole zip.", { name: brought.path }));
  }
}

function tooMuch() {
  const limits = { files: MOST_FILES, most: MOST_MB.together };
  return new NotOpened(say("That is past the limit of {files} files or {most} MB at a time.", limits));
}

/**
 * @param {Entry | undefined} entry
 * @param {Uint8Array} data
 */
async function holds(entry, data) {
  if (entry?.blob.size !== data.length) return false;
  return new Uint8Array(await entry.blob.arrayBuffer()).every((byte, index) => byte === data[index]);
}
