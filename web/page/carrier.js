// How a request travels in the one file: to one of three workers, so that no kind of work waits for another.

import { say } from "../../chefdeck/editor/static/core/words.js";
import { folder } from "./folder.js";
import { isWhole } from "./parts.js";
import { Crashed, CutShort, Python } from "./python.js";

/** @import { Reply, Watching } from "../../chefdeck/editor/static/core/carrier.js" */

const FOLLOW_TYPING = new Set(["preview", "judge", "looks", "thumbnails", "find-emoji"]);
const LONG = new Set([
  ...["check", "plan", "pdf", "uno-steps", "uno-kit", "spreadsheet", "read-sheet", "as-zip"],
  ...["print-plan", "print-page", "print-download", "print-dropped"], // only the worker that made a plan can draw its pages
]);
const ANY_WORKER = new Set(["decks", "print-history"]); // they only read the folder
const PICTURE_NAME = /"[0-9a-f]{32}"/g;
const PICTURES = 5000;

// Every save goes to the first, which remembers the text that a deck was opened with.
const [saving, typing, working] = [new Python(folder), new Python(folder), new Python(folder)];
/** @type {Map<string, Python>} Only the worker that named a picture can draw it. */
const painters = new Map();

// Workers that start together slow each other down, so the others wait until they are wanted, or there is time.
working.start();
isWhole.then(() => working.lull()).then(() => void saving.start());

/**
 * What `dispatch` replies. Rejects if `signal` stops the work.
 * @param {string} name
 * @param {any} body
 * @param {Watching} watching
 * @returns {Promise<Reply>}
 */
export async function carry(name, body, { signal, onProgress }) {
  if (name === "looks" && !typing.isStarted) await working.lull(); // the sheets and their PDF come first
  const isLong = LONG.has(name) || Boolean(onProgress);
  const python = isLong ? working : workerFor(name, body);
  try {
    // To stop a request is to end its worker. That is only worth it for long work, and a save is never cut short.
    const reply = await python.ask(name, JSON.stringify(body), isLong ? { signal, onProgress } : {});
    for (const [picture] of reply.matchAll(PICTURE_NAME)) remember(JSON.parse(picture), python);
    return JSON.parse(reply);
  } catch (fault) {
    if (fault instanceof CutShort)
      return refusal(say("This copy of chefdeck.html is not whole."), say("Download it or copy it again."));
    if (fault instanceof Crashed)
      return refusal(
        say("The browser could not finish this, perhaps for lack of memory."),
        say("Your decks are as they were. Close other tabs, or try fewer cards at a time."),
      );
    throw fault;
  }
}

/**
 * @param {string} name
 * @param {any} body
 */
function workerFor(name, body) {
  if (name === "picture") return painters.get(body.name) ?? saving;
  if (ANY_WORKER.has(name) && !saving.isStarted) return working;
  return FOLLOW_TYPING.has(name) ? typing : saving;
}

/**
 * @param {string} picture
 * @param {Python} python
 */
function remember(picture, python) {
  painters.delete(picture);
  painters.set(picture, python);
  if (painters.size > PICTURES) painters.delete(painters.keys().next().value ?? "");
}

/**
 * @param {string} message
 * @param {string} hint
 */
const refusal = (message, hint) => ({ status: 503, problems: [{ severity: "error", message, hint }] });
