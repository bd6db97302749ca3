// How the print screen puts a plan: its headline, its advice, and its pages.

import { say } from "../core/words.js";
import { printer } from "./printer.js";

/** @typedef {import("./things.js").Thing} Thing */
/** @typedef {Record<string, unknown>} Options */

/** @param {any} plan */
export function headlineOf(plan) {
  if (plan.figures?.cards === 0) return say("No card is new or changed since that print.");
  const isAllLeftOut =
    plan.left_out?.cards.length > 0 && plan.problems.some((/** @type {any} */ { code }) => code === "no-cards");
  const stopped = isAllLeftOut ? say("No card is ready yet.") : say("This cannot be made yet.");
  return plan.summary ?? plan.lacking ?? stopped;
}

/** @param {any} plan @param {Thing} thing @param {Options} options */
export function adviceOf(plan, thing, options) {
  const { layout, offset } = printer();
  const isAsTested = thing.name === "cards" && offset && plan.choices?.layout === layout && !options.side;
  if (!plan.advice || plan.by_hand || !isAsTested) return plan.advice;
  return say('Print at 100% ("actual size"), two-sided, with the same settings as for the test sheet.');
}

/**
 * Its pictures, with what they are of, and whether they come as a front and its back.
 * @param {any} plan @param {Thing} thing @param {Options} options
 */
export function pagesOf(plan, thing, { side = "both", reverse }) {
  if (!plan.pictures) return undefined;
  if (thing.name === "export") return { ...plan.pictures, paired: true, unit: "samples" };
  const layout = thing.name === "cards" ? plan.choices?.layout : "";
  const paired = thing.twoSided && layout !== "fold" && side === "both" && !reverse;
  return { ...plan.pictures, paired, unit: layout === "single" && paired ? "cards" : "sheets" };
}
