// The first screen. It is whole before any request is answered, but for the list of decks.

import { fill, h } from "../core/dom.js";
import { addressOf } from "../core/router.js";
import { bundledDeck, say } from "../core/words.js";
import { guideLink } from "../guide/link.js";
import { languageSwitch } from "./language-switch.js";
import { showLastDeck } from "./last-deck.js";
import { shelf } from "./shelf.js";

/** @typedef {import("../core/router.js").Place} Place */

/** @param {import("../core/router.js").Visit} visit */
export function showHome({ root, signal }) {
  const heading = h("h1", { tabindex: -1, translate: "no" }, "chef", h("span", {}, "deck"));
  const motto = h("p", {}, say("Kitchen card games to write, print and play"));
  const lastDeck = h("div.last-deck");
  const cover = h(
    "div.cover",
    {},
    h("header", {}, h("div.mascot"), h("div", {}, heading, motto)),
    h("div.jobs", {}, jobs()),
    lastDeck,
    guideLink("writing"),
    languageSwitch(),
  );
  const decks = shelf(signal, (entries) => showLastDeck(lastDeck, entries));
  fill(root, h("main.home", {}, cover, decks));
  document.title = "chefdeck";
  heading.focus();
}

function jobs() {
  const printing = (/** @type {string} */ game) => ({ screen: "print", deck: bundledDeck(game) });
  return [
    job("write", { screen: "new" }, say("Write questions"), say("Make a quiz of your own")),
    job("quiz", printing("quiz-chef"), say("Print Quiz Chef"), say("Guess the word behind the BEEP!")),
    job("crazy", printing("crazy-chef"), say("Print Crazy Chef"), say("Be first to empty your hand")),
    job("uno", { screen: "uno" }, say("Convert UNO decks"), say("Turn two boxes into Crazy Chef")),
    job("printer", { screen: "printer" }, say("Check my printer"), say("Line up fronts and backs")),
  ];
}

/**
 * @param {string} picture its class in home.css
 * @param {Place} place
 * @param {string} name
 * @param {string} about
 */
function job(picture, place, name, about) {
  const id = `about-${picture}`;
  // A link, so that it can be opened in a second tab, which also answers to the space bar as a button does.
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== " ") return;
    event.preventDefault();
    link.click();
  };
  const link = h("a", { href: addressOf(place), role: "button", "aria-describedby": id, onkeydown }, name);
  return h(`div.job.for-${picture}`, {}, h("span.outcome-picture"), link, h("small", { id }, about));
}
