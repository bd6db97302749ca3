// The way back to the deck that was changed last, since the list of decks may be out of sight.

import { h, icon, refill } from "../core/dom.js";
import { go } from "../core/router.js";
import { say } from "../core/words.js";
import { isSheet } from "./entries.js";

/**
 * @param {HTMLElement} box
 * @param {import("./entries.js").Entry[]} entries the latest first
 */
export function showLastDeck(box, entries) {
  const { name = "", title = "" } = entries.find((entry) => !isSheet(entry)) ?? {};
  const words = h("span", {}, say("Continue with “{title}”", { title: title || name }));
  const onclick = () => go({ screen: "edit", deck: name });
  refill(box, [name, title], () => name && h("button", { type: "button", title: name, onclick }, icon("todo"), words));
}
