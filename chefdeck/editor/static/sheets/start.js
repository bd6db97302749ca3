// Starts a deck from a spreadsheet, or from pasted questions.

import { addressOf, go, HOME } from "../core/router.js";
import { ask, Left } from "../core/server.js";
import { say } from "../core/words.js";
import { offer } from "./dialog.js";
import { acceptSources, filePicker, sourceOf } from "./sources.js";

/** @typedef {import("./sources.js").Source} Source */

/** @type {{address: string, sources: Source[]} | undefined} */
let waiting;

/** Those that came with the one that started the open deck. They are given only once. */
export function waitingSources() {
  const sources = waiting && location.hash.startsWith(waiting.address) ? waiting.sources : [];
  waiting = undefined;
  return sources;
}

/**
 * The first that is taken starts the deck, which then opens.
 * @param {Source[]} sources
 * @param {{note?: string, replace?: boolean}} [how] with `replace`, Back does not return to this screen
 * @returns {Promise<boolean>} whether a deck was started
 */
async function start(sources, { note, replace } = {}) {
  const place = location.hash;
  for (const [index, source] of sources.entries()) {
    let deck = "";
    const { taken, again } = await offer(source, {
      heading:
        source.text === undefined
          ? say("Start a deck from {name}", { name: source.title || source.name })
          : say("Start a deck"),
      button: say("Start the deck"),
      note,
      take: async (_made, request) => {
        deck = await ask("start-from-sheet", request);
      },
    });
    if (location.hash !== place) return false;
    if (!taken || !deck) continue;
    waiting = {
      address: addressOf({ screen: "edit", deck }),
      sources: [...(again ? [again] : []), ...sources.slice(index + 1)],
    };
    go({ screen: "edit", deck }, { replace });
    return true;
  }
  return false;
}

/** @param {(File | string)[]} files a string is the name of a spreadsheet in the folder */
export const startFromSheets = (files) => start(files.map(sourceOf));

/**
 * For the editing screen, when its address names a spreadsheet. It always leaves that screen.
 * @param {string} name
 * @param {AbortSignal} signal
 */
export async function startInstead(name, signal) {
  const note = say("The spreadsheet stays as it is. Its questions are copied into a deck.");
  const isStarted = await start([{ name }], { note, replace: true });
  if (!isStarted && !signal.aborted) go(HOME, { replace: true });
  throw new Left();
}

/** @param {Source[]} sources */
export const startFromSources = (sources) => start(sources);

export const chooseSheets = () => filePicker(start).click();

/**
 * @param {AbortSignal} signal
 * @param {string} [note] why the questions do not go into the deck that is open
 */
export function acceptSheetsToStart(signal, note) {
  const invitation = say("Drop a spreadsheet here to start a deck from it");
  acceptSources({ signal, invitation, take: (sources) => start(sources, { note }) });
}
