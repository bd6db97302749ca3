// The cards that the rows will make, one at a time, drawn by the renderer that prints them.

import { fill, h } from "../core/dom.js";
import { ask, oneAtATime, showPicture } from "../core/server.js";
import { say } from "../core/words.js";
import { stepButton } from "./rows.js";

export class NewCards {
  element = h("section.sheet-cards", { "aria-label": say("The new cards") });
  /** @type {number | undefined} the index in the deck of the one that shows */
  index;
  #front = h("img.card", { alt: say("The card's front") });
  #back = h("img.card", { alt: say("The card's back") });
  /** @type {any} */
  #deck;
  /** @type {Record<string, string>} those of that card that are not in the folder yet */
  #photos = {};

  /** @param {(index: number) => void} onStep */
  constructor(onStep) {
    this.onStep = onStep;
  }

  /**
   * @param {import("./reading.js").Made | null | undefined} made
   * @param {string} [title] of a new deck
   */
  render(made, title) {
    if (!made?.cards) {
      this.index = undefined;
      const words = made
        ? say("These fill no card yet. They will wait among the spares.")
        : say("The cards will show here.");
      return fill(this.element, h("p.card.no-card", {}, words));
    }
    const end = made.deck.cards.length;
    const first = end - made.cards;
    const index = Math.min(Math.max(this.index ?? first, first), end - 1);
    const { cards, spare: _spare, ...head } = made.deck;
    this.index = index;
    /** @type {(key: string, value: any) => unknown} */
    const ifHere = (key, value) => {
      if (!made.files.includes(value)) return value;
      if (key !== "picture" || !Object.hasOwn(made.photos, value)) return undefined;
      const standIn = `brought photo ${made.files.indexOf(value)}`; // the page may not name a file that is there
      this.#photos[standIn] = made.photos[value].data;
      return standIn;
    };
    this.#photos = {};
    this.#deck = JSON.parse(JSON.stringify({ ...head, title: title || head.title, cards: [cards[index]] }, ifHere));
    const steps = h(
      "div.inline.pager",
      {},
      stepButton("earlier", say("Previous card"), index > first, () => this.onStep(index - 1)),
      h("b", {}, say("New card {number} of {total}", { number: index - first + 1, total: made.cards })),
      stepButton("later", say("Next card"), index < end - 1, () => this.onStep(index + 1)),
    );
    fill(this.element, steps, h("div.faces", {}, this.#front, this.#back));
    this.#draw();
  }

  #draw = oneAtATime(async () => {
    const { front, back } = await ask("preview", { deck: this.#deck, photos: this.#photos });
    await Promise.all([show(this.#front, front), show(this.#back, back)]);
  });
}

/** @param {HTMLElement} image @param {string | undefined} picture */
async function show(image, picture) {
  if (picture && image.dataset.picture !== picture) await showPicture(image, picture);
}
