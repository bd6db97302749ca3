// The ways to start a deck.

import { fill, h, icon } from "../core/dom.js";
import { addressOf } from "../core/router.js";
import { ask, problemsOf } from "../core/server.js";
import { language, languageName, say } from "../core/words.js";
import { openDialog } from "../parts/dialog.js";
import { problemLine } from "../parts/problems.js";
import { chooseSheets, startFromSources } from "../sheets/start.js";
import { entryLink } from "./entries.js";

/** @typedef {import("./entries.js").Entry} Entry */

/** @param {Entry} entry */
const group = (entry) => (entry.language || "en").replace(language, ""); // the page's own first
/** @type {(a: Entry, b: Entry) => number} */
const byLanguage = (a, b) => group(a).localeCompare(group(b)) || b.kind.localeCompare(a.kind);

export function waysToStart() {
  return h(
    "div.ways",
    { role: "group", "aria-label": say("Start a deck") },
    h("a.button", { href: addressOf({ screen: "new" }) }, icon("add"), say("Empty deck")),
    h("button", { type: "button", onclick: chooseSheets }, icon("sheet"), say("From a spreadsheet")),
    h("button", { type: "button", onclick: offerBundled }, icon("duplicate"), say("From a ready-made deck")),
    h("button", { type: "button", onclick: offerTopics }, icon("duplicate"), say("From topics of a deck")),
  );
}

async function offerTopics() {
  const list = h("ul.entries");
  const words = say("Choose where the questions come from. You pick the topics next.");
  const dialog = /** @type {HTMLDialogElement} */ (openDialog(say("Start from some topics"), h("p", {}, words), list));
  /** @param {Entry} entry @param {string} [about] */
  const item = (entry, about) => {
    const link = entryLink(entry, about);
    link.onclick = (/** @type {Event} */ event) => {
      event.preventDefault();
      dialog.addEventListener("close", () => startFromSources([{ name: entry.name, title: entry.title }]));
      dialog.close();
    };
    return entry.kind !== "crazy-chef" && h("li", {}, link);
  };
  try {
    /** @type {{files: Entry[], bundled: Entry[]}} */
    const { files, bundled } = await ask("decks");
    const ours = bundled.sort(byLanguage).map((entry) => item(entry, languageName(entry.language || "en")));
    fill(
      list,
      files.map((entry) => item(entry)),
      ours,
    );
    if (dialog.open) list.querySelector("a")?.focus();
  } catch (error) {
    list.replaceWith(...problemsOf(error).map((/** @type {any} */ problem) => problemLine(problem)));
  }
}

async function offerBundled() {
  const list = h("ul.entries");
  const dialog = openDialog(
    say("Start from a ready-made deck"),
    h("p", {}, say("You get a copy to change as you like.")),
    list,
  );
  /** @param {Entry} entry */
  const item = (entry) => h("li", {}, entryLink(entry, languageName(entry.language || "en")));
  try {
    /** @type {{bundled: Entry[]}} */
    const { bundled } = await ask("decks");
    fill(list, bundled.sort(byLanguage).map(item));
    if (dialog.open) list.querySelector("a")?.focus();
  } catch (error) {
    list.replaceWith(...problemsOf(error).map((/** @type {any} */ problem) => problemLine(problem)));
  }
}
