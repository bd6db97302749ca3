// All the cards, only what has changed since an earlier print, a few by name, or none but blank ones.

import { freshId, h, setOptions } from "../core/dom.js";
import { remembered } from "../core/router.js";
import { ask, problemsOf } from "../core/server.js";
import { say, sayCount } from "../core/words.js";
import { field, question } from "./fields.js";
import { problemsWithRemedies } from "./outcome.js";

/** @typedef {{id: string, when: number, dropped: string, cards: number}} EarlierPrint */
/** @typedef {import("./print-screen.js").Choose} Choose */

const MOST_BYTES = 64 * 2 ** 20; // what a request can carry
const SHEETFUL = "9";

/** @param {number} seconds */
export const whenWords = (seconds) =>
  new Date(seconds * 1000).toLocaleString(
    document.documentElement.lang === "en" ? "en-GB" : document.documentElement.lang,
    {
      dateStyle: "medium",
      timeStyle: "short",
    },
  );

/** @param {EarlierPrint} print */
function printWords({ when, dropped, cards }) {
  if (dropped) return sayCount("{name} ({count} card)", "{name} ({count} cards)", cards, { name: dropped });
  return sayCount("The print of {when} ({count} card)", "The print of {when} ({count} cards)", cards, {
    when: whenWords(when),
  });
}

/**
 * "Only blank cards" fills in their number, and takes it away again.
 * @param {string} answer
 */
function blankFor(answer) {
  const { which, blank } = remembered();
  if (answer === "blank") return Number(blank) > 0 ? blank : SHEETFUL;
  return which === "blank" ? undefined : blank;
}

/** @param {File} file @returns {Promise<string>} */
function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/**
 * @param {Choose} choose
 * @param {() => Promise<unknown>} refreshHistory
 */
export function whichCards(choose, refreshHistory) {
  const which = question(
    say("Which cards?"),
    [
      ["all", say("All of them")],
      ["changed", say("Only what has changed")],
      ["some", say("Just a few")],
      ["blank", say("Only blank cards")],
    ],
    (value) => {
      choose({ which: value === "all" ? undefined : value, since: undefined, blank: blankFor(value) });
      if (value === "some") only.element.scrollIntoView({ block: "nearest" });
    },
  );
  // Only a pointer moves on to the field: arrow keys must be able to pass over this answer.
  which.element.addEventListener("change", () => {
    const pressed = which.element.querySelector("[value=some]:checked:not(:focus-visible)");
    if (pressed) only.element.querySelector("input").focus();
  });
  which.element.classList.add("plainly");
  const only = field({ key: "only", kind: "text", label: say("The cards to print") }, (value) =>
    choose({ only: value }),
  );
  const example = h("small");
  only.element.querySelector("input").after(example);
  const menu = h("select", { id: freshId(), onchange: () => choose({ since: menu.value }) });
  const compared = h("div.choice", {}, h("label", { for: menu.id }, say("Changed since")), menu);
  const chooser = h("input", { type: "file", accept: ".pdf", hidden: true, onchange: () => take(chooser.files[0]) });
  const pick = h("button", { type: "button", onclick: () => chooser.click() }, say("Choose an earlier PDF"));
  const problems = h("div", { "aria-live": "polite" });
  const drop = h("div.drop-pdf", {}, pick, h("small", {}, say("Or drop it anywhere on this page.")), chooser);
  const changed = h("div.choice", {}, compared, drop, problems);
  /** @type {object[]} */
  let refused = [];

  /** @param {File | undefined} file */
  async function take(file) {
    if (!file) return;
    refused = [];
    let since;
    const data = file.size <= MOST_BYTES && (await inBase64(file).catch(() => false));
    chooser.value = "";
    if (data === false) {
      const hint = say("Choose a PDF of cards that is smaller than {most} MB.", { most: MOST_BYTES / 2 ** 20 });
      refused = [{ severity: "error", message: say("This file cannot be read."), hint }];
    } else {
      try {
        since = await ask("print-dropped", { name: file.name, data });
        await refreshHistory();
      } catch (error) {
        refused = problemsOf(error);
      }
    }
    choose({ thing: undefined, which: "changed", ...(since && { since }) });
  }

  return {
    element: h("div.choice", {}, which.element, only.element, changed),
    take,
    /**
     * @param {import("./shared-choices.js").Context} context
     * @param {EarlierPrint[]} prints
     * @param {{field?: string}[]} found
     * @param {string[]} offered
     */
    show(context, prints, found, offered) {
      const chosen = offered.find((each) => each === context.value("which")) ?? "all";
      const at = (/** @type {string} */ name) => found.filter((problem) => problem.field === name);
      which.show(chosen, offered);
      only.show(context.value("only"), context, at("only"));
      only.element.hidden = chosen !== "some";
      example.textContent =
        context.game === "crazy-chef"
          ? say("Cards, foods or colours, such as: red apple, wild")
          : say("The numbers on them, such as: 3, 17, 20-54");
      changed.hidden = chosen !== "changed";
      if (changed.hidden) refused = [];
      const since = context.value("since");
      const listed = prints.map((print) => [print.id, printWords(print)]);
      if (!prints.some((print) => print.id === since)) listed.unshift([since, say("Choose a print")]);
      compared.hidden = !prints.length;
      setOptions(menu, listed, since);
      problemsWithRemedies(problems, [...refused, ...at("since")], choose);
    },
  };
}
