// The folder's decks and spreadsheets, the latest first.

import { fill, h, icon, iconButton, refill } from "../core/dom.js";
import { addressOf, go } from "../core/router.js";
import { ask, oneAtATime, problemsOf } from "../core/server.js";
import { deckKeeping, folderWords, homeKeeping, takeFiles } from "../core/storage.js";
import { say, sayCount } from "../core/words.js";
import { problemLine } from "../parts/problems.js";
import { toast } from "../parts/toast.js";
import { isPicture } from "../pictures/photos.js";
import { acceptSources } from "../sheets/sources.js";
import { startFromSources } from "../sheets/start.js";
import { entryLink, isSheet } from "./entries.js";
import { offerCopy, offerRename } from "./naming.js";
import { waysToStart } from "./starting.js";

/** @typedef {import("./entries.js").Entry} Entry */

const FEW = 9; // more than this get a search

/** @param {string} text */
const plainly = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replace(/[’‘]/g, "'").toLowerCase();
/** @param {string} deck */
const open = (deck) => go({ screen: "edit", deck });

/** @param {AbortSignal} signal @param {(entries: Entry[]) => void} onListed */
export function shelf(signal, onListed) {
  const [where, list] = [h("small"), h("ul.entries")];
  const [note, trouble] = [h("p.note", { role: "status" }, say("Looking…")), h("div", { role: "alert" })];
  const words = say("Find a deck");
  const search = h("input", { type: "search", "aria-label": words, placeholder: words, hidden: true, oninput: filter });
  /** @type {Entry[]} */
  let entries = [];

  /** @param {unknown} error */
  const complain = (error) =>
    fill(
      trouble,
      problemsOf(error).map((/** @type {any} */ problem) => problemLine(problem)),
    );

  const refresh = oneAtATime(async () => {
    const found = await ask("decks").catch(complain);
    if (!found) return fill(note);
    entries = found.files;
    onListed(entries);
    where.textContent = folderWords(found.folder);
    search.hidden = entries.length <= FEW && !search.value;
    refill(list, entries, () => entries.map(row));
    filter();
  });

  function filter() {
    const wanted = plainly(search.value.trim());
    const matches = entries.map(({ name, title }) => plainly(`${title} ${name}`).includes(wanted));
    for (const [index, isMatch] of matches.entries()) list.children[index].hidden = !isMatch;
    const count = matches.filter(Boolean).length;
    note.classList.toggle("empty", entries.length === 0);
    if (!entries.length)
      note.textContent = say(
        "The decks that you write will be here. You can also drop a deck or a spreadsheet on this page.",
      );
    else note.textContent = wanted ? sayCount("{count} found.", "{count} found.", count) : "";
  }

  /** @param {string} name */
  async function reveal(name) {
    search.value = "";
    await refresh();
    list.children[entries.findIndex((entry) => entry.name === name)]?.querySelector("a").focus();
  }

  /** @param {Entry} entry */
  function row(entry) {
    const { name } = entry;
    if (isSheet(entry)) return h("li", {}, entryLink(entry));
    const print = say("Print {name}", { name });
    const href = addressOf({ screen: "print", deck: name });
    const copy = () =>
      offerCopy(
        name,
        entries.map((each) => each.name),
        reveal,
      );
    return h(
      "li",
      {},
      entryLink(entry),
      h("a.button.plain.square", { href, "aria-label": print, title: print }, icon("print")),
      iconButton("duplicate", say("Copy {name}", { name }), copy),
      iconButton("todo", say("Rename {name}", { name }), () => offerRename(name, reveal)),
      deckKeeping(name),
    );
  }

  /** @param {import("../sheets/sources.js").Source[]} sources */
  async function take(sources) {
    const files = sources.flatMap(({ name, file }) =>
      file && /\.(ya?ml|zip)$/i.test(name) ? new File([file], name) : [],
    );
    if (sources.every(({ name }) => isPicture({ name })))
      return toast(say("Open a deck first, and drop the photo there."));
    if (!files.length) return startFromSources(sources);
    fill(trouble);
    const names = [];
    for (const file of files) {
      try {
        names.push(...(await takeFiles([file])));
      } catch (error) {
        trouble.append(h("b", {}, file.name), ...problemsOf(error).map((/** @type {any} */ each) => problemLine(each)));
      }
    }
    const sheets = sources.filter(({ name }) => !files.some((file) => file.name === name));
    if (names.length === 1 && sources.length === 1) return open(names[0]);
    refresh();
    if (trouble.firstChild) trouble.scrollIntoView({ block: "nearest" });
    return startFromSources(sheets);
  }

  acceptSources({ signal, take, invitation: say("Drop a deck or a spreadsheet here") });
  addEventListener("focus", refresh, { signal });
  refresh();
  return h(
    "section.shelf",
    { "aria-labelledby": "your-decks" },
    h("header", {}, h("div", {}, h("h2", { id: "your-decks" }, say("Your decks")), where), search, waysToStart()),
    trouble,
    note,
    list,
    homeKeeping({ open, refresh }),
  );
}
