// The editing screen: ties the deck, its file and the game's form together.

import { isCrazy } from "./core/deck-shape.js";
import { byId, fill } from "./core/dom.js";
import { sayMarked } from "./core/markup.js";
import { amendPlace, go, HOME } from "./core/router.js";
import { ask } from "./core/server.js";
import { deckKeeping } from "./core/storage.js";
import { Store } from "./core/store.js";
import { same } from "./core/values.js";
import { say } from "./core/words.js";
import { mountCrazy } from "./crazy/crazy.js";
import { guideLink } from "./guide/link.js";
import { homeLink } from "./parts/frame.js";
import { waitForDeck } from "./parts/gate.js";
import { mountHead } from "./parts/head.js";
import { keepSaved } from "./parts/keeping.js";
import { blankDeck, makeFileWhenWritten } from "./parts/new-deck.js";
import { guardPresses } from "./parts/presses.js";
import { clearToast, toast } from "./parts/toast.js";
import { mountQuiz } from "./quiz/quiz.js";
import { acceptSheetsToStart } from "./sheets/start.js";

/** @typedef {import("./core/router.js").Visit} Visit */

/** @type {{name: string, store: Store} | undefined} the last deck, whose undo outlasts a visit to another screen */
let last;

/** @param {Visit} visit */
export async function showEditor(visit) {
  if (!visit.deck) return go(HOME, { replace: true });
  const state = await waitForDeck(visit);
  const choices = await ask("choices");
  const store =
    last && last.name === state.name && same(last.store.deck, state.deck) ? last.store : new Store(state.deck);
  showPage(store, visit);
  const save = keepInFile(store, state, visit);
  mountHead(store, Promise.resolve(choices.languages));
  mountForm(store, choices, { save, print: () => go({ screen: "print", deck: state.name }) });
}

/**
 * Takes typing at once, before Python has answered anything.
 * @param {Visit} visit
 */
export function showNewDeck(visit) {
  const store = new Store(blankDeck());
  /** @type {{name: string, save: () => void} | undefined} */
  let file;
  showPage(store, visit);
  const makeFile = makeFileWhenWritten(store, visit, (state, visitWithFile) => {
    amendPlace({ screen: "edit", deck: state.name });
    file = { name: state.name, save: keepInFile(store, state, visitWithFile) };
    file.save();
  });
  async function print() {
    await makeFile();
    if (file) go({ screen: "print", deck: file.name });
    else toast(say("Write a card first, and then print it."));
  }
  mountHead(
    store,
    ask("choices").then((all) => all.languages),
  );
  mountForm(store, {}, { save: () => (file?.save ?? makeFile)(), print });
}

/**
 * @param {Store} store
 * @param {Visit} visit
 */
function showPage(store, { root, signal }) {
  store.startVisit(signal);
  fill(root, byId("editing").content.cloneNode(true));
  sayMarked(root);
  guardPresses(signal);
  byId("top").prepend(homeLink());
  byId("proof").prepend(guideLink("writing", say("Help with writing")));
}

/**
 * @param {Store} store
 * @param {any} state
 * @param {Visit} visit
 */
function keepInFile(store, state, visit) {
  last = { name: state.name, store };
  byId("status").after(deckKeeping(state.name) ?? "");
  return keepSaved(store, state, visit);
}

/**
 * @param {Store} store
 * @param {any} choices
 * @param {{save: () => void, print: () => void}} actions
 */
function mountForm(store, choices, { save, print }) {
  const { signal } = store;
  const wasCrazy = isCrazy(store.deck);
  store.listen(() => isCrazy(store.deck) !== wasCrazy && location.reload());
  byId("undo").onclick = () => store.undo();
  byId("redo").onclick = () => store.redo();
  byId("print").onclick = print;
  addEventListener("keydown", (event) => onShortcut(event, store, { s: save, p: print }), { signal });
  signal.addEventListener("abort", clearToast);
  if (wasCrazy) acceptSheetsToStart(signal, say("Crazy Chef has no questions, so these make a new Quiz Chef deck."));
  (wasCrazy ? mountCrazy : mountQuiz)(store, choices);
}

/**
 * @param {KeyboardEvent} event
 * @param {Store} store
 * @param {Record<string, () => void>} others by their letters
 */
function onShortcut(event, store, others) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog[open]")) return;
  const history = { z: () => (event.shiftKey ? store.redo() : store.undo()), y: () => store.redo() };
  const hasOwnUndo = event.target instanceof Element && event.target.closest("[data-own-undo]");
  const action = (hasOwnUndo ? others : { ...others, ...history })[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
}
