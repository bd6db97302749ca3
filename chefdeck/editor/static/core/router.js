// Which screen shows. The place is kept in the address, as in `#/edit/picnic.yaml?card=3`.

import { requestsBelongTo } from "./server.js";
import { attempt } from "./stash.js";

/** @typedef {Record<string, string>} Details */
/** @typedef {{screen: string, deck?: string, details?: Details}} Place */
/**
 * What a screen is given.
 * @typedef {object} Visit
 * @property {HTMLElement} root empty, and the screen's to fill
 * @property {string | undefined} deck the name of a file in the folder, or of a bundled deck
 * @property {Details} details what `remember` has kept
 * @property {AbortSignal} signal aborted when the screen is left
 * @property {(check: () => Promise<boolean>) => void} beforeLeaving the screen stays if the check gives false
 */
/** @typedef {(visit: Visit) => unknown} Screen */

export const HOME = { screen: "" };
const RETRY = 1000; // milliseconds

/** @type {Record<string, Screen>} */
let screens = {};
/** @type {{place: Place, leaving: AbortController, mayLeave?: () => Promise<boolean>} | undefined} */
let shown;
let turns = Promise.resolve();
let written = ""; // the address of the screen that shows; any other means that it is being left
let retry = 0;

/**
 * For a link's `href`.
 * @param {Place} place
 */
export function addressOf({ screen, deck, details = {} }) {
  const query = String(new URLSearchParams(details));
  return `#/${screen}${deck ? `/${encodeURIComponent(deck)}` : ""}${query && `?${query}`}`;
}

/** @returns {Place} */
function placeInAddress() {
  const [path, query] = location.hash.split("?");
  const [, screen = "", deck] = path.split("/");
  if (!Object.hasOwn(screens, screen)) return HOME;
  try {
    return { screen, deck: deck && decodeURIComponent(deck), details: Object.fromEntries(new URLSearchParams(query)) };
  } catch {
    return HOME;
  }
}

/**
 * With `replace`, Back does not return to the screen that shows now.
 * @param {Place} place
 */
export function go(place, { replace = false } = {}) {
  if (replace) location.replace(addressOf(place));
  else location.hash = addressOf(place);
}

/**
 * Keeps details in the address, for a reload or a second tab. One that is undefined is dropped.
 * @param {Record<string, string | number | undefined>} changes
 */
export function remember(changes) {
  const all = Object.entries({ ...shown?.place.details, ...changes }).filter(([, value]) => value !== undefined);
  amendPlace({ details: Object.fromEntries(all.map(([name, value]) => [name, String(value)])) });
}

/** What `remember` has kept for the screen that shows. */
export const remembered = () => shown?.place.details ?? {};

/**
 * The screen stays, under another address: a new deck has been given its name, say.
 * @param {Partial<Place>} changes
 */
export function amendPlace(changes) {
  if (!shown) return;
  shown.place = { ...shown.place, ...changes };
  requestsBelongTo(shown.place.deck, shown.leaving.signal);
  writeAddress();
}

/** Browsers allow only so many changes a second, which a held key passes: some then throw, and some do nothing. */
function writeAddress() {
  clearTimeout(retry);
  if (!shown || addressOf(placeInAddress()) !== written) return;
  const wanted = addressOf(shown.place);
  if (location.hash !== wanted) attempt(() => history.replaceState(null, "", wanted));
  written = addressOf(placeInAddress());
  if (written !== wanted) retry = setTimeout(writeAddress, RETRY);
}

/**
 * @param {HTMLElement} root
 * @param {Record<string, Screen>} all by their names in the address
 */
export function startRouter(root, all) {
  screens = all;
  const follow = () => {
    turns = turns.then(() => turn(root)).catch(reportError);
  };
  addEventListener("hashchange", follow);
  follow();
}

/** @param {HTMLElement} root */
async function turn(root) {
  const isThere = () => shown && addressOf(placeInAddress()) === written;
  if (isThere()) return;
  if (shown?.mayLeave && !(await shown.mayLeave())) {
    written = addressOf(shown.place);
    return history.pushState(null, "", written);
  }
  if (isThere()) return;
  shown?.leaving.abort();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  root.replaceChildren();
  show(root, placeInAddress());
}

/**
 * @param {HTMLElement} root
 * @param {Place} place
 */
function show(root, place) {
  /** @type {NonNullable<typeof shown>} */
  const now = { place, leaving: new AbortController() };
  const { signal } = now.leaving;
  shown = now;
  written = addressOf(place);
  document.body.dataset.screen = place.screen;
  requestsBelongTo(place.deck, signal);
  screens[place.screen]({
    root,
    deck: place.deck,
    details: place.details ?? {},
    signal,
    beforeLeaving: (check) => {
      now.mayLeave = check;
    },
  });
}
