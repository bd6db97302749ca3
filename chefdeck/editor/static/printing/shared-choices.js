// What a choice is, and those that several things have.

import { say, sayAs } from "../core/words.js";
import { PAPERS } from "./printer.js";

/**
 * What a choice may depend on.
 * @typedef {object} Context
 * @property {string} [game] once it is known
 * @property {boolean} byHand
 * @property {(key: string) => string} value of any choice, as it shows
 */

/**
 * @typedef {object} Choice
 * @property {string} key its name in the address, and that of its job's option
 * @property {string} [option] the job's name for it, if that is another
 * @property {"menu" | "size" | "text" | "length" | "offset" | "whole" | "tick" | "ticks" | "looks"} kind
 * @property {string} label
 * @property {string} [hint]
 * @property {[string, string][]} [menu] each value, and its words
 * @property {(value: string, context: Context) => boolean} [offers] which of the menu's values apply
 * @property {[number, number]} [range] of a whole number
 * @property {string} [initial] what it is when neither the user nor the deck says
 * @property {boolean} [half] it shares a row with the thing's other such choice
 * @property {boolean} [rare] folded away
 * @property {(context: Context) => boolean} [when] otherwise it is neither shown nor sent
 */

/** @type {Choice} */
export const PAPER = { key: "paper", kind: "size", label: say("Paper"), menu: PAPERS };

/** @type {Choice} */
export const LOOK = { key: "look", kind: "looks", label: sayAs("how the cards are dressed", "Look") };

/** @type {Choice} */
export const LOW_INK = {
  key: "low_ink",
  kind: "tick",
  label: say("Low ink"),
  hint: say("Leaves out the large areas of colour."),
};

/** @type {Choice} */
export const CARD_SIZE = {
  key: "card_size",
  kind: "size",
  label: say("Size of the cards"),
  rare: true,
  menu: [
    ["standard", say("Standard, 63 x 88 mm")],
    ["poker", say("Poker, 63.5 x 88.9 mm")],
    ["bridge", say("Bridge, 57 x 89 mm")],
    ["uno", say("UNO, 56 x 88 mm")],
    ["tarot", say("Tarot, 70 x 120 mm")],
    ["large", say("Large print, 95 x 135 mm")],
  ],
};

/** @type {Choice} */
export const MARGIN = {
  key: "margin",
  kind: "length",
  label: say("Margin, in mm"),
  hint: say("The edge that your printer cannot reach. Raise it if marks are cut off."),
  rare: true,
};

/** @type {Choice} */
export const BLEED = {
  key: "bleed",
  kind: "length",
  label: say("Bleed, in mm"),
  hint: say("Extra colour round each card, to be cut off."),
  rare: true,
};

/** @type {Choice} */
export const MARK = {
  key: "mark",
  kind: "text",
  label: say("Mark on every card"),
  hint: say("A few letters, such as v2, to tell one print from another."),
  rare: true,
};

/** @type {Choice} */
export const SETS = {
  key: "sets",
  kind: "whole",
  label: sayAs("copies of a deck", "Sets"),
  hint: say("One for each table. A letter tells them apart."),
  range: [1, 26],
  half: true,
};

/** @type {Choice} */
export const BLANK = {
  key: "blank",
  kind: "whole",
  label: say("Blank cards"),
  hint: say("In each set, to fill in by hand."),
  range: [0, 20000],
  half: true,
};

/** @type {[string, string][]} */
export const EDGES = [
  ["duplex-long", say("Two-sided, turned on the long edge")],
  ["duplex-short", say("Two-sided, turned on the short edge")],
];

/** @type {Choice} */
export const SIDE = {
  key: "side",
  kind: "menu",
  label: say("Sides"),
  initial: "both",
  rare: true,
  menu: [
    ["both", say("Fronts and backs")],
    ["fronts", say("Fronts only")],
    ["backs", say("Backs only")],
  ],
  when: (context) => !context.byHand,
};

/** @type {Choice} */
export const REVERSE = { key: "reverse", kind: "tick", label: say("Last page first"), rare: true, when: SIDE.when };
