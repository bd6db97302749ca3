// Adds questions to the open deck: from a spreadsheet, a deck or a zip that is dropped or chosen, or from the clipboard.

import { byId, h, icon } from "../core/dom.js";
import { ask } from "../core/server.js";
import { put } from "../core/values.js";
import { say } from "../core/words.js";
import { toast } from "../parts/toast.js";
import { offer } from "../sheets/dialog.js";
import { addAll } from "../sheets/many-files.js";
import { acceptSources, filePicker, pasted } from "../sheets/sources.js";
import { waitingSources } from "../sheets/start.js";

/** @typedef {import("../sheets/sources.js").Source} Source */

/**
 * @param {any} store
 * @param {() => void} onAdded
 */
export function mountSpreadsheet(store, onAdded) {
  /** @param {Source[]} sources */
  async function take(sources) {
    const queue = [...sources];
    for (let source = queue.shift(); source && !store.signal.aborted; source = queue.shift()) {
      const { again, forTheRest } = await offer(source, { ...target(source), waiting: queue.length });
      if (forTheRest) queue.push(...(await addAll(queue.splice(0), target, forTheRest)));
      if (again) queue.unshift(again);
    }
  }

  /** @param {Source} source @returns {import("../sheets/dialog.js").Target} */
  function target({ name, text }) {
    const isFile = text === undefined;
    return {
      heading: isFile ? say("Add {name}", { name }) : say("Paste questions"),
      button: say("Add them to the deck"),
      now: () => ({ deck: store.deck, next_id: Number(store.nextId()) }),
      take: async ({ deck, cards, files }, request) => {
        if (files.length) await ask("bring-files", { ...request, deck: store.deck });
        const { cards: had = [] } = store.deck;
        const kept = deck.cards.length - cards; // blank cards at the end have made way
        const all = [...had.slice(0, kept), ...deck.cards.slice(kept)];
        const unmoved = deck.spare ? { list: "spare", index: 0 } : store.place;
        const place = cards ? { list: "cards", index: all.length - cards } : unmoved;
        onAdded();
        store.change(put(put(store.deck, ["cards"], all), ["spare"], deck.spare), { place });
        toast(isFile ? say("Added {name}.", { name }) : say("Added the pasted questions."), () => store.undo());
      },
    };
  }

  const paste = h("button.plain", { onclick: () => take([pasted("")]) }, icon("duplicate"), say("Paste questions"));
  const picker = filePicker(take);
  byId("add-sheet")?.addEventListener("click", () => picker.click());
  byId("add-sheet")?.after(paste, picker);
  acceptSources({
    signal: store.signal,
    invitation: say("Drop spreadsheets or decks here to add their questions"),
    take,
  });
  queueMicrotask(() => take(waitingSources())); // once the form is there
}
