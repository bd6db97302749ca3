// Pasted questions that are not in a deck yet. The tab keeps them through a reload.

import { attempt } from "../core/stash.js";

const key = () => `chefdeck pasted\n${location.hash.replace(/^#\/?|\?.*/g, "")}`;

/** Those of this screen. @returns {string | null | undefined} */
export const pastedDraft = () => attempt(() => sessionStorage.getItem(key()));

/** Returns a function that keeps a text for this screen, or forgets it if it is empty. */
export function draftKeeper() {
  const own = key();
  return (/** @type {string} */ text) => {
    attempt(() => sessionStorage.removeItem(own)); // if there is no room for the new text, the old must not come back
    if (text.trim()) attempt(() => sessionStorage.setItem(own, text));
  };
}
