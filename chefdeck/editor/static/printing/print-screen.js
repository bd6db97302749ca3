// The print screen: the sheets and the Download button on one side, and the choices on the other.

import { fill, h, icon, refill } from "../core/dom.js";
import { namedByTitle } from "../core/download-names.js";
import { addressOf, go, HOME, remember, remembered } from "../core/router.js";
import { ask, oneAtATime, problemsOf } from "../core/server.js";
import { same } from "../core/values.js";
import { say } from "../core/words.js";
import { guideLink } from "../guide/link.js";
import { frame } from "../parts/frame.js";
import { halfDone } from "./by-hand.js";
import { choiceFields, optionsOf } from "./choices.js";
import { downloadButton, saveFile } from "./download.js";
import { dataFile } from "./drawings.js";
import { question } from "./fields.js";
import { notices } from "./outcome.js";
import { adviceOf, headlineOf, pagesOf } from "./plans.js";
import { printer, rememberPaper, usual, usualPaper } from "./printer.js";
import { printerQuestion } from "./printer-question.js";
import { sheetsView } from "./sheets.js";
import { THINGS } from "./things.js";
import { trialOffer } from "./trial.js";
import { whichCards } from "./which-cards.js";

/** @typedef {import("./choices.js").Chosen} Chosen */
/** @typedef {(changes: Chosen) => void} Choose */

const PAUSE = 250; // after a keystroke, in ms
/** @type {Map<string, Chosen>} by deck, so that they outlast a visit to the editor */
const lastChoices = new Map();

/** @param {import("../core/router.js").Visit} visit */
export function showPrint(visit) {
  if (!visit.deck) return go(HOME, { replace: true });
  if (!Object.keys(visit.details).length)
    remember({ ...lastChoices.get(visit.deck), thing: undefined, since: undefined });
  new PrintScreen(visit, visit.deck).refresh();
}

class PrintScreen {
  /** @type {any} the last answer, which may be to older choices */
  plan = { problems: [] };
  /** @type {{prints: import("./which-cards.js").EarlierPrint[], half_done: import("./by-hand.js").Snapshot[]}} */
  history = { prints: [], half_done: [] };
  thing = THINGS[0];
  /** @type {Choose} */
  choose = (changes) => this.change(changes);
  fields = choiceFields(this.thing, this.choose);
  which = whichCards(this.choose, () => this.readHistory());
  printerQuestion = printerQuestion(() => this.change({ layout: undefined }));
  things = question(
    say("What to download"),
    THINGS.map(({ name, label }) => [name, label]),
    (name) => this.change({ thing: name }),
  );
  sheets = sheetsView(() => this.refresh());
  download = downloadButton({ run: (watch) => this.run(watch) });
  summary = h("div.summary", { role: "status" });
  notices = h("div.notices", { "aria-live": "polite" });
  trial = h("div");
  choices = h("section.panel.stack", { "aria-label": say("Choices") });
  steps = h("div");
  timer = 0;

  /** @param {import("../core/router.js").Visit} visit @param {string} deck */
  constructor({ root, signal }, deck) {
    this.deck = deck;
    this.editable = /\.ya?ml$/i.test(deck) ? deck : undefined;
    const outcome = h("div.panel.outcome-panel", {}, this.summary, this.download.element, this.notices, this.trial);
    this.ordering = h("div.ordering", {}, h("div.stack.result", {}, outcome, this.sheets.element), this.choices);
    this.things.element.classList.add("things");
    const tools =
      this.editable &&
      h("a.button.to-deck", { href: addressOf({ screen: "edit", deck }) }, icon("todo"), say("Back to the deck"));
    this.heading = frame(
      root,
      { title: say("Print"), tools: [tools, guideLink("printing")] },
      h("div.stack.printing", {}, this.things.element, this.steps, this.ordering),
    ).heading;
    addEventListener("drop", (event) => this.which.take(event.dataTransfer?.files[0]), { signal });
    // The deck may have been changed in a text editor, or the printer checked in another tab.
    addEventListener("focus", () => this.refresh(), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.timer));
    this.placeFields();
    this.show();
    fill(this.summary, h("h2", {}, say("Laying out the sheets…")));
  }

  /** @returns {import("./shared-choices.js").Context} */
  context() {
    const chosen = remembered();
    const settled = { paper: usualPaper(), sets: 1, blank: 0, ...this.plan.choices };
    /** @param {string} key */
    const value = (key) =>
      String(chosen[key] ?? this.thing.choices.find((each) => each.key === key)?.initial ?? settled[key] ?? "");
    const isTurned = this.thing.name !== "cards" || !["fold", "single"].includes(value("layout"));
    return { value, game: this.plan.game, byHand: printer().byHand && isTurned };
  }

  order() {
    const chosen = remembered();
    const { unzip_in, look, ...options } = optionsOf(this.thing, chosen, this.context());
    const which = this.thing.which?.find((each) => each === chosen.which);
    if (which === "blank") options.blank_alone = true;
    if (which === "some") options.only = chosen.only ?? "";
    const since = which === "changed" ? (chosen.since ?? "") : undefined;
    return { thing: this.thing.name, options, usual: usual(), since, unzip_in, look };
  }

  /** What must be chosen before there is anything to print. */
  lacking() {
    const { since, options } = this.order();
    if (options.only === "") return say("Name the cards to print.");
    if (options.blank_alone && !options.blank) return say("Say how many blank cards to print.");
    return since === "" ? say("Choose the earlier PDF, to compare the deck with.") : undefined;
  }

  /** @param {Chosen} changes */
  change(changes) {
    remember(changes);
    lastChoices.set(this.deck, remembered());
    this.download.clear();
    this.sheets.wait();
    this.show();
    clearTimeout(this.timer);
    this.timer = setTimeout(this.refresh, document.activeElement?.matches("input:read-write") ? PAUSE : 0);
  }

  async readHistory() {
    this.history = await ask("print-history");
  }

  /** The print to compare with is fixed once it is shown, so that a second Download gives the same cards. */
  settleSince() {
    const { which, since } = remembered();
    const last = this.history.prints.find(({ dropped }) => !dropped);
    if (which === "changed" && !since && last) remember({ since: last.id });
  }

  refresh = oneAtATime(async () => {
    let asked;
    let plan;
    try {
      await this.readHistory();
      this.settleSince();
      this.show();
      asked = this.order();
      const lacking = this.lacking();
      const { title, game, choices } = this.plan;
      plan = {
        title,
        game,
        choices,
        ...(lacking ? { lacking, problems: [] } : await ask("print-plan", { order: asked })),
      };
    } catch (error) {
      plan = { problems: problemsOf(error) };
    }
    if (asked && !same(asked, this.order())) return void this.refresh();
    this.plan = plan;
    this.show();
    this.showPlan();
    if (asked && !same(asked, this.order())) this.refresh(); // the plan has told which choices apply
  });

  placeFields() {
    this.fields = choiceFields(this.thing, (changes) => this.chooseAtField(changes));
    const { which, twoSided } = this.thing;
    fill(
      this.choices,
      twoSided && this.printerQuestion.element,
      this.fields.common,
      which && this.which.element,
      this.fields.more,
    );
    this.sheets.toFirst();
  }

  /** @param {Chosen} changes */
  chooseAtField(changes) {
    if (changes.paper && /^(a4|a3|letter)$/.test(changes.paper)) rememberPaper(changes.paper);
    this.change(changes);
  }

  /** The choices, which never wait for Python. */
  show() {
    const offered = THINGS.filter(({ game }) => !game || game === (this.plan.game ?? game));
    const thing = offered.find(({ name }) => name === remembered().thing) ?? THINGS[0];
    if (thing !== this.thing) {
      this.thing = thing;
      this.plan = { ...this.plan, problems: [] };
      this.placeFields();
    }
    const context = this.context();
    const byHand = Boolean(thing.twoSided && context.byHand);
    this.things.show(
      thing.name,
      offered.map(({ name }) => name),
    );
    this.printerQuestion.show();
    this.fields.show(remembered(), context, this.plan.problems);
    this.which.show(context, this.history.prints, this.plan.problems, thing.which ?? []);
    this.download.setLabel(byHand ? say("Download the fronts") : say("Download"));
    const snapshot = this.history.half_done.find((each) => each.thing === thing.name);
    const offersTrial = byHand && !snapshot; // made anew after the steps, whose own trial may have settled it
    refill(this.trial, offersTrial, () => offersTrial && trialOffer(() => this.change({})));
    this.ordering.hidden = Boolean(snapshot);
    this.steps.hidden = !snapshot;
    refill(
      this.steps,
      snapshot?.id ?? "",
      () =>
        snapshot &&
        halfDone(
          snapshot,
          (file) => this.save(file),
          () => this.onFinished(),
        ),
    );
  }

  async onFinished() {
    this.download.clear();
    await this.refresh();
    this.heading.focus();
  }

  showPlan() {
    const { plan, thing } = this;
    if (plan.title) {
      fill(this.heading, say("Print {title}", { title: plan.title }));
      document.title = `${this.heading.textContent} · chefdeck`;
    }
    const { options } = this.order();
    const headline = headlineOf(plan);
    const advice = adviceOf(plan, thing, options);
    refill(this.summary, [headline, advice], () => [h("h2", {}, headline), advice && h("p", {}, advice)]);
    refill(this.notices, { ...plan, pictures: 0 }, () => notices(plan, this.editable, this.choose));
    const file = plan.summary && options.to ? dataFile(options.to === "tts" ? "zip" : String(options.to)) : undefined;
    this.sheets.show(pagesOf(plan, thing, options), file);
  }

  /** @param {import("./download.js").File} file @param {string} [title] */
  save(file, title = this.plan.title) {
    if (file.name.endsWith("-tts.zip")) return saveFile(file); // the game looks for a folder of this name
    return saveFile({ ...file, name: namedByTitle(file.name, this.deck, title) });
  }

  /** @param {import("./download.js").Watch} watch */
  async run(watch) {
    if (this.lacking()) await this.refresh();
    const lacking = this.lacking();
    if (lacking) return { instead: lacking };
    const { file, left_out, title } = await ask("print-download", { order: this.order() }, watch);
    if (!file) return { instead: say("There is nothing to download.") };
    const done = this.save(file, title);
    if (!same(left_out, this.plan.left_out)) this.refresh(); // what the screen says must be true of this file
    await this.readHistory();
    this.show();
    this.steps.querySelector("h2")?.focus();
    return done;
  }
}
