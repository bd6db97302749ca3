// Convert UNO decks: the choices, the steps, and the one PDF.

import { fill, h } from "../core/dom.js";
import { go, remember } from "../core/router.js";
import { ask, oneAtATime, problemsOf } from "../core/server.js";
import { say } from "../core/words.js";
import { guideLink } from "../guide/link.js";
import { frame } from "../parts/frame.js";
import { problemLine } from "../parts/problems.js";
import { downloadButton, saveFile } from "../printing/download.js";
import { choicesForm, chosenIn, optionsOf, USUAL } from "./choices.js";
import { stepsOf } from "./steps.js";

/** @param {import("../core/router.js").Visit} visit */
export function showUno({ root, details }) {
  const chosen = chosenIn(details);
  const waiting = h("p.inline", {}, say("Drawing the steps…"), h("progress", { "aria-label": say("Progress") }));
  const steps = h("section.stack.uno-steps", { "aria-label": say("The steps") }, waiting);
  const outcome = h("div.uno-outcome", { role: "status" });
  const showProblems = (/** @type {unknown} */ error) => fill(outcome, lines(problemsOf(error)));

  const redraw = oneAtATime(async () => {
    try {
      const guide = await ask("uno-steps", { options: optionsOf(chosen) });
      fill(steps, stepsOf(guide));
      fill(outcome, contents(guide.contents), h("small", {}, guide.advice), lines(guide.problems));
    } catch (error) {
      showProblems(error);
      waiting.remove();
    }
  });

  const download = downloadButton({
    run: async (watch) => saveFile((await ask("uno-kit", { options: optionsOf(chosen) }, watch)).files[0]),
  });
  download.button.classList.replace("primary", "go");

  function onChange() {
    const changed = Object.entries(chosen).map(([name, value]) => [name, value === USUAL[name] ? undefined : value]);
    remember(Object.fromEntries(changed));
    download.clear();
    redraw();
  }

  function openDeck() {
    const { boxes, sacrifice } = chosen;
    ask("uno-deck", { options: { boxes, sacrifice } }).then((deck) => go({ screen: "edit", deck }), showProblems);
  }

  const open = h("button", { type: "button", onclick: openDeck }, say("Open the resulting deck"));
  const choices = h("div.panel.stack.uno-choices", {}, choicesForm(chosen, onChange), download.element, outcome, open);
  const tools = guideLink("uno");
  frame(root, { title: say("Convert UNO decks"), tools }, h("div.two-columns.uno", {}, choices, steps));
  redraw();
}

/** @param {object[]} problems */
const lines = (problems) => problems.map((problem) => problemLine(problem));

/** @param {Record<string, string>} parts what each has in it, by the name of its own file */
function contents(parts) {
  /** @type {Record<string, string>} */
  const names = {
    "guide.pdf": say("Guide"),
    "reference-cards.pdf": say("Reference cards"),
    "stickers.pdf": say("Stickers"),
  };
  return h("dl", {}, ...Object.entries(parts).map(([name, what]) => [h("dt", {}, names[name]), h("dd", {}, what)]));
}
