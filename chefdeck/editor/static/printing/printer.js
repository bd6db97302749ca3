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

export const rememberedPaper = () => recall(PAPER);
export const usualPaper = () => rememberedPaper() || regionPaper();

/** @param {string} paper */
export const rememberPaper = (paper) => remember(PAPER, paper);

/** @returns {Stored} */
function stored() {
  return { version: VERSION, ...attempt(() => JSON.parse(recall(PRINTER) ?? "{}")) };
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
  remember(PRINTER, JSON.stringify({ ...stored(), turning }));
}

/** @param {Findings} findings One that is undefined is forgotten. */
export function rememberFindings(findings) {
  const all = stored();
  const way = wayOf(all.turning);
  remember(PRINTER, JSON.stringify({ ...all, [way]: { ...all[way], ...findings } }));
}

/** All that is remembered, as a print's request takes it. */
export function usual() {
  const { turning, byHand, layout, offset, reverse } = printer();
  const papers = { paper: rememberedPaper(), region_paper: regionPaper() };
  return { ...papers, layout, offset, reverse, by_hand: byHand, fold: turning === "fold" };
}
