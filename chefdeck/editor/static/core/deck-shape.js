// What the forms take for granted of a deck. Python sees to it for a file, but not for what the browser has stored.

import { isMapping, keyword } from "./values.js";

const ITEMS = ["cards", "spare", "colours", "foods", "actions"];
const MAPPINGS = ["print", "green", "yellow", "orange", "red"];
const PHRASES = ["synonyms", "reject", "colours"];

/** @param {any} deck */
export const isCrazy = (deck) => (deck.game ? keyword(deck.game) === "crazy-chef" : "foods" in deck);

/**
 * With every value as text, as a file gives it. Undefined if no form could show it.
 * @param {unknown} stored
 * @returns {any}
 */
export function asDeck(stored) {
  try {
    return mapping(stored, ITEMS);
  } catch {
    return undefined;
  }
}

/**
 * @param {any} value
 * @param {string[]} lists its keys that hold a list of mappings
 * @returns {Record<string, unknown>}
 */
function mapping(value, lists = []) {
  if (!isMapping(value)) throw new TypeError();
  const entries = Object.entries(value).map(([key, child]) => {
    if (lists.includes(key)) return [key, child.map(key === "cards" ? card : item)];
    if (MAPPINGS.includes(key) && child !== "") return [key, mapping(child)];
    return [key, PHRASES.includes(key) && Array.isArray(child) ? child.map(text) : text(child)];
  });
  return Object.fromEntries(entries);
}

/** @param {unknown} value */
const item = (value) => mapping(value);

/** @param {unknown} value @param {number} index */
const card = (value, index) => ({ id: String(index + 1), ...mapping(value) });

/** @param {unknown} value */
function text(value) {
  if (typeof value === "object") throw new TypeError();
  return String(value);
}
