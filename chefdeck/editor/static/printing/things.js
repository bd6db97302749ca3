// What can be printed or exported, and the choices of each. To offer another, add it here and to printing/orders.py.

import { say, sayAs } from "../core/words.js";
import { EXPORT } from "./exporting.js";
import {
  BLANK,
  BLEED,
  CARD_SIZE,
  EDGES,
  LOOK,
  LOW_INK,
  MARGIN,
  MARK,
  PAPER,
  REVERSE,
  SETS,
  SIDE,
} from "./shared-choices.js";

/** @typedef {import("./shared-choices.js").Choice} Choice */
/** @typedef {import("./shared-choices.js").Context} Context */

/**
 * @typedef {object} Thing
 * @property {string} name
 * @property {string} label
 * @property {Choice[]} choices
 * @property {string[]} [which] the answers to "Which cards?" that it takes
 * @property {string} [game] if it is for only one
 * @property {boolean} [twoSided] whether the printer matters
 * @property {Record<string, string>} [always] options that are sent when no choice says otherwise
 */

/** @param {Context} context */
const isTwoSided = ({ value }) => !["fold", "single"].includes(value("layout"));

/** @type {Thing} */
const CARDS = {
  name: "cards",
  label: say("Cards"),
  which: ["all", "changed", "some", "blank"],
  twoSided: true,
  choices: [
    LOOK,
    { ...PAPER, when: ({ value }) => value("layout") !== "single" },
    LOW_INK,
    SETS,
    BLANK,
    CARD_SIZE,
    {
      key: "layout",
      kind: "menu",
      label: say("Layout"),
      rare: true,
      menu: [...EDGES, ["fold", say("One-sided, to fold and glue")], ["single", say("A file for a print shop")]],
    },
    MARK,
    MARGIN,
    BLEED,
    {
      key: "offset",
      kind: "offset",
      label: say("Move the backs, in mm"),
      hint: say("How far right, a semicolon, then how far down. “Check my printer” finds this for you."),
      rare: true,
      when: isTwoSided,
    },
    { ...SIDE, when: (context) => !context.byHand && context.value("layout") !== "fold" },
    REVERSE,
  ],
};

/** @type {Thing} */
const ANSWERS = {
  name: "answers",
  label: say("Answer key"),
  game: "quiz-chef",
  which: ["all", "some"],
  choices: [PAPER, LOW_INK, { ...LOOK, rare: true }, CARD_SIZE],
};

/** @type {Thing} */
const LEAFLET = {
  name: "leaflet",
  label: say("Rules leaflet"),
  twoSided: true,
  choices: [
    LOOK,
    PAPER,
    LOW_INK,
    {
      key: "level",
      kind: "menu",
      label: say("Questions to play with"),
      hint: say("With no way of playing picked, the leaflet tells them all."),
      rare: true,
      when: ({ game }) => game !== "crazy-chef",
      menu: [
        ["", say("The players choose")],
        ["green", say("Green questions")],
        ["yellow", say("Yellow questions")],
        ["orange", say("Orange questions")],
        ["red", say("Red questions")],
        ["black", say("Black BEEPs")],
        ["purple", say("Purple BEEPs")],
        ["sky-blue", say("Sky blue BEEPs")],
        ["fuchsia", say("Fuchsia BEEPs")],
      ],
    },
    {
      key: "chaos",
      kind: "tick",
      label: say("Chaos: grab before you guess"),
      rare: true,
      when: ({ game }) => game !== "crazy-chef",
    },
    {
      key: "house_rules",
      kind: "ticks",
      label: say("House rules"),
      hint: say("With none ticked, the leaflet tells them all."),
      rare: true,
      when: ({ game }) => game !== "quiz-chef",
      menu: [
        ["wild", sayAs("a house rule", "Wild")],
        ["drink-water", sayAs("a house rule", "Drink water")],
        ["vegan", sayAs("a house rule", "Vegan")],
        ["grocery-store", sayAs("a house rule", "Grocery store")],
      ],
    },
    {
      key: "edge",
      option: "layout",
      kind: "menu",
      label: say("Layout"),
      initial: "duplex-short",
      menu: EDGES,
      rare: true,
      when: SIDE.when,
    },
    CARD_SIZE,
    MARGIN,
    SIDE,
    REVERSE,
  ],
};

/** @type {Thing} */
const BOX = {
  name: "box",
  label: sayAs("for the cards", "Box"),
  which: ["all", "some"],
  choices: [
    LOOK,
    PAPER,
    LOW_INK,
    { key: "sleeves", kind: "tick", label: say("Leave room for sleeves") },
    {
      key: "thickness",
      kind: "length",
      label: say("Thickness of one card, in mm"),
      hint: say("Glued or laminated cards are thicker. Measure the stack, and divide by the number of cards."),
      initial: "0.32",
    },
    SETS,
    BLANK,
    {
      key: "boxes",
      kind: "whole",
      label: say("Number of boxes"),
      hint: say("Leave it empty for as few as will do."),
      range: [1, 20],
      rare: true,
    },
    CARD_SIZE,
    MARGIN,
  ],
};

export const THINGS = [CARDS, ANSWERS, LEAFLET, BOX, EXPORT];
