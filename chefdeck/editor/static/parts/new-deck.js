// A deck that has no file yet. It gets one with its first words, so that a look leaves nothing behind.

import { byId, fill, h, icon } from "../core/dom.js";
import { ask, oneAtATime, problemsOf } from "../core/server.js";
import { Stash } from "../core/stash.js";
import { language, say } from "../core/words.js";
import { blankQuestion, isBlank, itemsOf, LEVELS, questionsOf } from "../quiz/cards.js";
import { confirmLeaving, tellOfDamage } from "./keeping.js";
import { fileProblems } from "./problems.js";

/** @typedef {import("../core/store.js").Store} Store */
/** @typedef {import("../core/router.js").Visit} Visit */

const NO_PATH = "";
const RETRY = 2000;

const usualTitle = () => say("My questions");

export function blankDeck() {
  const card = { id: "1", ...Object.fromEntries(LEVELS.map((level) => [level, blankQuestion()])) };
  return { format: "1", game: "quiz-chef", title: usualTitle(), ...(language !== "en" && { language }), cards: [card] };
}

/**
 * @param {any} deck
 * @returns {any[]}
 */
const questionsIn = (deck) => [...itemsOf(deck, "cards"), ...itemsOf(deck, "spare")].flatMap(questionsOf);

/** @param {any} deck */
const isWritten = (deck) =>
  !questionsIn(deck).every(isBlank) ||
  ![usualTitle(), "", undefined].includes(deck.title) ||
  Boolean(deck.picture || deck.dedication);

/**
 * Makes the file once something is written, and hands its state to `onFile`, which keeps the deck from then on.
 * @param {Store} store
 * @param {Visit} visit
 * @param {(state: any, visit: Visit) => void} onFile
 */
export function makeFileWhenWritten(store, visit, onFile) {
  const stash = new Stash(NO_PATH, () => {}, visit.signal);
  const keepWork = () => Boolean(stash.keep({ base: blankDeck(), sent: undefined, deck: store.deck }));
  /** @type {(() => Promise<boolean>) | undefined} the check before leaving, once there is a file */
  let mayLeaveFile;
  let hasHeldAQuestion = false;
  const needsFile = () => !mayLeaveFile && isWritten(store.deck);

  const makeFile = oneAtATime(async () => {
    if (!needsFile() || visit.signal.aborted) return;
    try {
      const state = await ask("start", { title: usualTitle() });
      fill(byId("trouble"));
      onFile(state, { ...visit, beforeLeaving: (check) => (mayLeaveFile = check) });
      stash.clear();
    } catch (error) {
      showTrouble(problemsOf(error));
      setTimeout(makeFile, RETRY);
    }
  });

  function onChange() {
    hasHeldAQuestion ||= questionsIn(store.deck).some(({ question, answer }) => question && answer);
    if (mayLeaveFile) return;
    if (!needsFile()) {
      stash.clear();
      return showStatus("todo", say("Saved as you type"));
    }
    keepWork();
    if (!byId("trouble").hasChildNodes()) showStatus("saving", say("Saving…"));
    makeFile();
  }

  visit.beforeLeaving(async () => {
    await makeFile();
    if (!mayLeaveFile) return !needsFile() || confirmLeaving(keepWork());
    if (!(await mayLeaveFile())) return false;
    if (!hasHeldAQuestion && !isWritten(store.deck)) await ask("discard").catch(problemsOf);
    return true;
  });
  addEventListener("beforeunload", (event) => needsFile() && event.preventDefault(), { signal: visit.signal });
  store.listen(onChange);
  const left = stash.take(store.deck, tellOfDamage);
  if (left) store.change(left.deck);
  onChange();
  return makeFile;
}

/**
 * @param {string} picture
 * @param {string} words
 */
function showStatus(picture, words) {
  if (byId("status").textContent !== words) fill(byId("status"), icon(picture), h("span", {}, words));
}

/** @param {any[]} problems */
function showTrouble(problems) {
  if (byId("trouble").hasChildNodes()) return;
  const words = h("div", {}, h("strong", {}, say("This deck cannot be saved yet.")), fileProblems(problems));
  fill(byId("trouble"), h("div.banner", {}, icon("warning"), words));
  showStatus("warning", say("Not saved"));
}
