// The paper and the printer, which are asked about once and remembered by the browser.

import { attempt } from "../core/stash.js";
import { say } from "../core/words.js";

/**
 * What the test sheet and the trial have shown, for one way of turning the paper.
 * @typedef {object} Findings
 * @property {"duplex-long" | "duplex-short"} [layout]
 * @property {[number, number]} [offset] how far to move the backs, right and down, in mm
 * @property {"up" | "down"} [face] where the printed side faces, when the stack is put back
 * @property {boolean} [reverse] whether the backs go last page first
 */

/** @typedef {"itself" | "by-hand" | "fold"} Turning */
/** @typedef {{ version: number, turning?: Turning, itself?: Findings, byHand?: Findings }} Stored */

const PAPER = "chefdeck paper";
const PRINTER = "chefdeck printer";
const VERSION = 1;
export const MOST_OFFSET = 20; // in mm, as in model/settings.py
const LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split(" ");

/** @type {[string, string][]} */
export const PAPERS = [
  ["a4", "A4"],
  ["letter", say("US Letter")],
  ["a3", "A3"],
];

/** @type {Map<string, string>} What the browser would not store. It lasts until the page is closed. */
const unstored = new Map();

/** @param {string} key @returns {string | undefined} */
function recall(key) {
  return unstored.get(key) ?? attempt(() => localStorage.getItem(key)) ?? undefined;
}

/** @param {string} key @param {string} text */
function remember(key, text) {
  try {
    localStorage.setItem(key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

/** A language with no region says nothing of paper: plain "en" is not taken for American. */
function regionPaper() {
  const region = attempt(() => new Intl.Locale(navigator.language).region);
  return LETTER_REGIONS.includes(region) ? "letter" : "a4";
}

const rememberedPaper = () => PAPERS.find(([name]) => name === recall(PAPER))?.[0];
export const usualPaper = () => rememberedPaper() || regionPaper();

/** @param {string} paper */
export const rememberPaper = (paper) => remember(PAPER, paper);

const record = () => attempt(() => JSON.parse(recall(PRINTER) ?? "")) ?? {};
const isNewer = () => attempt(() => JSON.parse(localStorage.getItem(PRINTER) ?? "").version > VERSION);

/** @type {<T>(value: unknown, ...allowed: T[]) => T | undefined} */
const oneOf = (value, ...allowed) => allowed.find((each) => each === value);

/**
 * What is damaged counts as never asked, and the rest still holds.
 * @returns {Stored}
 */
function stored() {
  const { version = VERSION, turning, itself, byHand } = record();
  if (version !== VERSION) return { version: VERSION };
  const known = oneOf(turning, .../** @type {Turning[]} */ (["itself", "by-hand", "fold"]));
  return { version, turning: known, itself: soundFindings(itself), byHand: soundFindings(byHand) };
}

/** @param {any} found @returns {Findings | undefined} */
function soundFindings(found) {
  if (!found) return undefined;
  const { layout, offset, face, reverse } = found;
  const isLength = (/** @type {number} */ each) => Number.isFinite(each) && Math.abs(each) <= MOST_OFFSET;
  const isOffset = Array.isArray(offset) && offset.length === 2 && offset.every(isLength);
  const edge = oneOf(layout, "duplex-long", "duplex-short");
  const order = oneOf(reverse, true, false);
  return {
    layout: edge,
    offset: isOffset && edge === layout ? [offset[0], offset[1]] : undefined, // it belongs to its edge
    face: order === reverse && edge === layout ? oneOf(face, "up", "down") : undefined, // the trial found all three
    reverse: order,
  };
}

/** A newer chefdeck's record is left alone. @param {Stored} all */
function store(all) {
  if (isNewer()) unstored.set(PRINTER, JSON.stringify(all));
  else remember(PRINTER, JSON.stringify(all));
}

/** @param {Turning | undefined} turning */
const wayOf = (turning) => (turning === "by-hand" || turning === "fold" ? "byHand" : "itself");

/**
 * `turning` is missing until the user has said.
 * @returns {Findings & { turning?: Turning, byHand: boolean }}
 */
export function printer() {
  const all = stored();
  const way = wayOf(all.turning);
  return { ...all[way], turning: all.turning, byHand: way === "byHand" };
}

/** @param {Turning} turning */
export function rememberTurning(turning) {
  store({ ...stored(), turning });
}

/** @param {Findings} findings One that is undefined is forgotten. */
export function rememberFindings(findings) {
  const all = stored();
  const way = wayOf(all.turning);
  store({ ...all, [way]: { ...all[way], ...findings } });
}

/** All that is remembered, as a print's request takes it. */
export function usual() {
  const { turning, byHand, layout, offset, reverse } = printer();
  const papers = { paper: rememberedPaper(), region_paper: regionPaper() };
  return { ...papers, layout, offset, reverse, by_hand: byHand, fold: turning === "fold" };
}
