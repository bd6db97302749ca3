// The choice of a look, with the deck's own first card drawn in each.

import { freshId, h } from "../core/dom.js";
import { ask, oneAtATime, problemsOf, showPicture } from "../core/server.js";
import { say, sayAs } from "../core/words.js";

const OWN = "own";

/** @type {[string, string][]} */
const LOOKS = [
  ["classic", sayAs("a look", "Classic")],
  ["picture-book", sayAs("a look", "Picture book")],
  ["trattoria", sayAs("a look", "Trattoria")],
  ["celebration", sayAs("a look", "Celebration")],
  [OWN, say("Your template")],
];

/**
 * @param {import("./shared-choices.js").Choice} choice
 * @param {import("./fields.js").Choose} choose
 * @returns {import("./fields.js").Control}
 */
export function lookControl({ label }, choose) {
  const name = freshId();
  const note = h("small", { role: "status" });
  const tiles = LOOKS.map(([look, words]) => {
    const radio = h("input", { type: "radio", name, value: look, onchange: () => pick(look) });
    const image = h("img", { alt: "" });
    const element = h("label.look", { hidden: look === OWN }, radio, h("span.look-card", {}, image), words);
    return { look, radio, image, element };
  });
  const all = tiles.map(({ element }) => element);
  const input = h("fieldset", {}, h("legend", {}, label), h("div.looks", {}, all));
  let picked = "";

  // A look that cannot be kept still serves for this print.
  const keep = oneAtATime(async () => {
    const isKept = picked !== OWN && (await ask("keep-look", { look: picked }).catch(passOver));
    note.textContent = isKept ? say("This look is now saved in your deck.") : "";
  });

  /** @param {string} look */
  function pick(look) {
    picked = look;
    choose(look === OWN ? undefined : look);
    keep();
  }

  ask("looks")
    .then((pictures) => {
      for (const { look, image, element } of tiles) {
        element.hidden = !(look in pictures);
        if (pictures[look]) showPicture(image, pictures[look]);
      }
    })
    .catch(passOver);

  /** @param {string} value */
  function show(value) {
    for (const { look, radio } of tiles) radio.checked = look === (value || LOOKS[0][0]);
  }
  return { parts: [input, note], input, show };
}

/**
 * Whatever is wrong with the deck is told beside the Download button.
 * @param {unknown} error
 */
function passOver(error) {
  problemsOf(error);
}
