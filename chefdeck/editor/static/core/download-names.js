// Every new deck's file has the same name, so what is downloaded from one goes by the deck's title.

import { say } from "./words.js";

const LONGEST = 60; // letters, which may take four bytes each

/** @param {string} words */
const stemOf = (words) =>
  (
    [...words.toLowerCase()]
      .slice(0, LONGEST)
      .join("")
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).join("-");

/**
 * `my-questions-2-box.pdf` becomes `picnic-box.pdf`. A name that the author chose is kept.
 * @param {string} name of the download
 * @param {string} deck the name of its deck's file
 * @param {string} [title]
 */
export function namedByTitle(name, deck, title = "") {
  const usual = ["my-questions", stemOf(say("My questions"))];
  const [old, fresh] = [deck.replace(/\.yaml$/, ""), stemOf(title)];
  const isUnnamed = usual.includes(stemOf(old).replace(/-\d+$/, "")) && name.startsWith(old);
  return isUnnamed && fresh && !usual.includes(fresh) ? fresh + name.slice(old.length) : name;
}
