// The steps for a printer that cannot turn the paper.

import { fill, h } from "../core/dom.js";
import { ask, problemsOf } from "../core/server.js";
import { say } from "../core/words.js";
import { problemLine } from "../parts/problems.js";
import { downloadButton } from "./download.js";
import { leftOutNotice, throwAwayNotice } from "./outcome.js";
import { printer } from "./printer.js";
import { threeSteps } from "./steps.js";
import { trialOffer } from "./trial.js";
import { whenWords } from "./which-cards.js";

/**
 * A print whose fronts have been downloaded.
 * @typedef {{id: string, thing: string, when: number, layout: string, summary: string, figures: any, left_out: any}} Snapshot
 */

/** @type {Set<string>} the prints whose backs have been downloaded too, which outlasts a look at the leaflet or box */
const withBacks = new Set();

/**
 * @param {Snapshot} snapshot
 * @param {(file: import("./download.js").File) => string} saveFile
 * @param {() => void} onFinished
 */
export function halfDone(snapshot, saveFile, onFinished) {
  /** @param {string} part @param {import("./download.js").Watch} watch */
  const save = async (part, watch) => saveFile(await ask("print-part", { snapshot: snapshot.id, part }, watch));
  const fronts = downloadButton({
    label: say("Download the fronts again"),
    quiet: true,
    run: (watch) => save("fronts", watch),
  });
  const backs = downloadButton({
    label: say("Download the backs"),
    async run(watch) {
      const done = await save(printer().reverse ? "backs-reversed" : "backs", watch);
      withBacks.add(snapshot.id);
      return done;
    },
  });
  const steps = h("div");
  const doubt = h("div", { role: "alert" });
  const heading = h("h2", { tabindex: -1 }, say("The fronts are downloaded. Now for the backs."));

  function show() {
    const { face, reverse, layout = "duplex-long" } = printer();
    const order = reverse && snapshot.figures.sheets !== 1 && say("They come last page first, as your printer needs.");
    // The backs were drawn for one edge. If a trial has found the other since, the stack is turned round instead.
    const stack = { face, otherEnd: layout !== snapshot.layout };
    const sheetOne =
      snapshot.thing === "cards" &&
      say("Each sheet has its number in the margin: stop if the first pair do not match.");
    fill(
      steps,
      threeSteps(stack, {
        fronts: fronts.element,
        backs: [order && h("p", {}, order), sheetOne && h("p", {}, sheetOne), backs.element],
      }),
    );
  }

  async function finish() {
    try {
      await ask("print-finish", { snapshot: snapshot.id });
      onFinished();
    } catch (error) {
      fill(
        doubt,
        problemsOf(error).map((/** @type {object} */ problem) => problemLine(problem)),
      );
    }
  }

  function onclick() {
    if (withBacks.has(snapshot.id)) return finish();
    const message = say("If you have not printed the backs, these fronts will be left without any.");
    fill(
      doubt,
      problemLine(
        { severity: "warning", message },
        h("button", { type: "button", onclick: finish }, say("Close these steps")),
      ),
    );
    doubt.scrollIntoView({ block: "nearest" }); // in a low window, the press would seem to do nothing
  }

  show();
  const kept = say("The backs are those of {when}, whatever you have changed since.", {
    when: whenWords(snapshot.when),
  });
  return h(
    "section.stack.half-done",
    {},
    h(
      "div.panel",
      {},
      heading,
      h("p", {}, h("b", {}, snapshot.summary), " ", kept),
      leftOutNotice(snapshot.left_out),
      throwAwayNotice(snapshot.figures.throw_away),
      trialOffer(show),
    ),
    steps,
    h("div", {}, h("button", { type: "button", onclick }, say("I have finished")), doubt),
  );
}
