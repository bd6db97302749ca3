// The choices of an export, most of which depend on its format.

import { say, sayAs } from "../core/words.js";
import { BLEED, CARD_SIZE, LOOK, LOW_INK, MARK } from "./shared-choices.js";

/** @typedef {import("./shared-choices.js").Choice} Choice */
/** @typedef {import("./shared-choices.js").Context} Context */

/** @param {Context} context */
const isDrawn = ({ value }) => ["png", "tts"].includes(value("to"));
/** @param {Context} context */
const isFreeSize = ({ value }) => value("to") === "png" && !value("preset");

/** @type {Choice} */
const FORMAT = {
  key: "to",
  kind: "menu",
  label: say("Export as"),
  initial: "png",
  menu: [
    ["png", say("Pictures for a card printer")],
    ["tts", say("Tabletop Simulator")],
    ["zip", say("The deck with its pictures, to send (zip)")],
    ["xlsx", say("A spreadsheet (Excel)")],
    ["csv", say("A spreadsheet (CSV)")],
    ["json", say("Data for a program (JSON)")],
  ],
  offers: (value, { game }) => game !== "crazy-chef" || !["xlsx", "csv"].includes(value),
};

/** @type {import("./things.js").Thing} */
export const EXPORT = {
  name: "export",
  label: sayAs("what to download", "Export"),
  which: ["all", "some"],
  always: { to: "png" },
  choices: [
    FORMAT,
    {
      key: "preset",
      kind: "menu",
      label: say("Card printer"),
      when: ({ value }) => value("to") === "png",
      menu: [
        ["", say("Any")],
        ["gamecrafter", "The Game Crafter"],
        ["mpc", "MakePlayingCards"],
      ],
    },
    {
      key: "delimiter",
      kind: "menu",
      label: say("Between the columns"),
      when: ({ value }) => value("to") === "csv",
      menu: [
        ["", say("Commas")],
        [";", say("Semicolons")],
        ["\t", say("Tabs")],
      ],
    },
    {
      key: "unzip_in",
      kind: "text",
      label: say("The folder that you will unzip it into"),
      hint: say("The game looks for the pictures there."),
      when: ({ value }) => value("to") === "tts",
    },
    {
      key: "dpi",
      kind: "whole",
      label: say("Dots per inch"),
      initial: "300",
      range: [30, 2400],
      rare: true,
      when: isFreeSize,
    },
    { ...BLEED, key: "picture_bleed", option: "bleed", initial: "0", when: isFreeSize },
    { ...LOOK, when: isDrawn },
    { ...LOW_INK, rare: true, when: isDrawn },
    { ...CARD_SIZE, when: isDrawn },
    { ...MARK, when: isDrawn },
  ],
};
