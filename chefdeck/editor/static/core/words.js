// The page's own sentences. Each is whole, and written as a plain string, so that it can be found and translated.

import { catalogue } from "./catalogue.js";

/** @typedef {Record<string, string | number>} Fields */

export const { language, languages } = catalogue;
/** For `Intl`. The English is British, whose lists have no comma before "and". */
const LOCALE = language === "en" ? "en-GB" : language;

const NUMBERS = new Intl.NumberFormat(LOCALE);
const LISTS = {
  and: new Intl.ListFormat(LOCALE, { type: "conjunction" }),
  or: new Intl.ListFormat(LOCALE, { type: "disjunction" }),
};

/** @param {string | number} value */
const word = (value) => (typeof value === "number" ? NUMBERS.format(value) : value);

/** @param {string} context @param {string} english @returns {string[] | undefined} */
function formsOf(context, english) {
  const sentences = catalogue.sentences[context] ?? {};
  return Object.hasOwn(sentences, english) ? sentences[english] : undefined;
}

/** @param {string} sentence @param {Fields} parameters */
function filled(sentence, parameters) {
  return sentence.replace(/\{(\w+)\}/g, (field, name) =>
    Object.hasOwn(parameters, name) ? word(parameters[name]) : field,
  );
}

/**
 * `say("Downloaded {name}.", { name })`. Numbers are grouped: give an id or a row as text.
 * @param {string} sentence
 * @param {Fields} [parameters]
 */
export function say(sentence, parameters = {}) {
  return sayAs("", sentence, parameters);
}

/**
 * `sayCount("{count} card is left.", "{count} cards are left.", 3)`.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Fields} [parameters]
 */
export function sayCount(one, many, count, parameters = {}) {
  const form = catalogue.plurals[count < 100 ? count : 100 + (count % 100)];
  return filled(formsOf("", one)?.[form] ?? (count === 1 ? one : many), { ...parameters, count });
}

/**
 * For words that mean several things in English: `sayAs("of a card", "Back")`.
 * @param {string} context
 * @param {string} sentence
 * @param {Fields} [parameters]
 */
export function sayAs(context, sentence, parameters = {}) {
  return filled(formsOf(context, sentence)?.[0] ?? sentence, parameters);
}

/**
 * `a, b and c`, or with "or".
 * @param {Iterable<string | number>} items
 * @param {"and" | "or"} [conjunction]
 */
export function listed(items, conjunction = "and") {
  return LISTS[conjunction].format([...items].map(word));
}

/**
 * To stand by itself, as in a menu.
 * @param {string} code
 * @param {string} [wordedIn]
 */
export function languageName(code, wordedIn = language) {
  const name = new Intl.DisplayNames(wordedIn, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export const HAS_DECIMAL_COMMA = NUMBERS.format(0.5).includes(",");

/**
 * A length or a size as Python writes it, with the language's own decimal sign.
 * @param {string} length
 */
export const asTyped = (length) => (HAS_DECIMAL_COMMA ? length.replace(/(?<=\d)\.(?=\d)/g, ",") : length);

/**
 * The name of the bundled deck for a game: in the page's language, if there is one.
 * @param {string} game
 */
export const bundledDeck = (game) => catalogue.decks[game] ?? game;
