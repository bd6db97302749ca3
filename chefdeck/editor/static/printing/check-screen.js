// Check my printer: the test sheet, and what it shows, which every later print then allows for.

import { h, refill } from "../core/dom.js";
import { ask, oneAtATime, problemsOf } from "../core/server.js";
import { say } from "../core/words.js";
import { guideLink } from "../guide/link.js";
import { frame } from "../parts/frame.js";
import { problemLine } from "../parts/problems.js";
import { downloadButton, saveFile } from "./download.js";
import { field } from "./fields.js";
import { PAPERS, printer, rememberPaper, usual, usualPaper } from "./printer.js";
import { printerQuestion } from "./printer-question.js";
import { readingsForm } from "./readings.js";
import { PAPER } from "./shared-choices.js";
import { sheetsView } from "./sheets.js";
import { threeSteps } from "./steps.js";
import { sideButton, trialOffer } from "./trial.js";

/** @param {import("../core/router.js").Visit} visit */
export function showCheck({ root }) {
  /** @type {string | undefined} */
  let chosenPaper;
  /** @type {any} */
  let plan = { problems: [] };
  const order = () => ({ thing: "printer-test", options: { paper: chosenPaper }, usual: usual() });
  const summary = h("div.summary", { role: "status" }, h("h2", {}, say("Print the test sheet")));
  const download = downloadButton({
    run: async (watch) => saveFile((await ask("print-download", { order: order() }, watch)).file),
  });
  const notices = h("div.notices", { "aria-live": "polite" });
  const trial = h("div");
  const steps = h("div.stack");
  const sheets = sheetsView(() => refresh());
  const asking = printerQuestion(() => changed(), { linkToCheck: false });
  const readings = readingsForm(() => changed());
  const paper = field(PAPER, (value) => {
    chosenPaper = value;
    if (PAPERS.some(([name]) => name === value)) rememberPaper(String(value));
    changed();
  });

  function show() {
    const { byHand, face } = printer();
    const context = { byHand, value: () => "" };
    const atPaper = plan.problems.filter((/** @type {any} */ problem) => problem.field);
    paper.show(chosenPaper ?? plan.choices?.paper ?? usualPaper(), context, atPaper);
    readings.show();
    download.element.hidden = byHand;
    sheets.element.hidden = byHand;
    steps.hidden = !byHand;
    refill(trial, byHand, () => byHand && trialOffer(changed));
    const buttons = () => ({ fronts: sideButton(order, "fronts"), backs: sideButton(order, "backs") });
    refill(steps, [byHand, face], () => byHand && threeSteps({ face }, buttons()));
  }

  function changed() {
    download.clear();
    sheets.wait();
    show();
    refresh();
  }

  const refresh = oneAtATime(async () => {
    plan = await ask("print-plan", { order: order() }).catch((error) => ({ problems: problemsOf(error) }));
    const advice = printer().byHand ? say("Use the paper and the tray that you will use for the cards.") : plan.advice;
    const words = plan.summary && h("p", {}, plan.summary, " ", advice);
    refill(summary, [plan.summary, advice], () => [h("h2", {}, say("Print the test sheet")), words]);
    /** @type {any[]} */
    const general = plan.problems.filter((/** @type {any} */ problem) => !problem.field);
    refill(notices, general, () => general.map((problem) => problemLine(problem)));
    sheets.show(plan.pictures && { ...plan.pictures, paired: true, unit: "sheets" });
    show();
  });

  const outcome = h("div.panel.outcome-panel", {}, summary, download.element, notices, trial);
  const choices = h(
    "div.stack",
    {},
    h("section.panel.stack", { "aria-label": say("Choices") }, asking.element, paper.element),
    readings.element,
  );
  const result = h("div.stack.result", {}, outcome, steps, sheets.element);
  const tools = guideLink("printing#line-up-the-backs");
  frame(root, { title: say("Check my printer"), tools }, h("div.printing.ordering", {}, result, choices));
  show();
  refresh();
}
