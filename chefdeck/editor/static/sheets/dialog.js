// The dialog in which a spreadsheet's doubts are settled, before its questions go into a deck.

import { fill, h, typed } from "../core/dom.js";
import { problemsOf } from "../core/server.js";
import { say, sayCount } from "../core/words.js";
import { openDialog } from "../parts/dialog.js";
import { problemLine } from "../parts/problems.js";
import { tabChoices, textChoices } from "./choices.js";
import { questionOf, questionsTable } from "./deck-rows.js";
import { NewCards } from "./new-cards.js";
import { asSentences, pasteBox } from "./paste-box.js";
import { draftKeeper } from "./pasted-draft.js";
import { SheetReader } from "./reader.js";
import { isMendedByLeavingOut, PAGE, problemWithRemedies, rowsTable } from "./rows.js";
import { isDeck } from "./sources.js";
import { verdict } from "./verdict.js";
import { duplicatesChoice, topicChoices } from "./which-questions.js";

/** @typedef {import("./sources.js").Source} Source */
/** @typedef {import("./reading.js").Options} Options */
/** @typedef {import("./reading.js").Reading} Reading */
/** @typedef {{name: string, data?: string, options: Options & {title?: string}}} Request */
/**
 * Where the questions go.
 * @typedef {object} Target
 * @property {string} heading
 * @property {string} button
 * @property {string} [note]
 * @property {number} [waiting] how many other files came with this one
 * @property {() => {deck: object, next_id: number}} [now] the deck to add to; a new one has none
 * @property {(made: import("./reading.js").Made, request: Request) => unknown} take
 */

/**
 * @typedef {object} Outcome
 * @property {boolean} taken
 * @property {Source} [again] another tab of the same file, which is to follow
 * @property {Options} [forTheRest] if the waiting files are to be added without asking
 */

/**
 * Settles when the dialog closes.
 * @param {Source} source
 * @param {Target} target
 * @returns {Promise<Outcome>}
 */
export const offer = (source, target) => new SheetDialog(source, target).closed;

class SheetDialog {
  #reader;
  /** @type {Reading} */
  #reading = { cells: null, problems: [], made: null };
  #view = { page: 0, onlyProblems: false };
  /** @type {string | undefined} the tab that the view and the topics are of */
  #tab;
  /** @type {Outcome} */
  #outcome = { taken: false };
  #isTaking = false;
  /** @type {[string, number][]} as they last could be read */
  #topics = [];
  #title = /** @type {HTMLInputElement} */ (h("input", { "data-key": "title", oninput: () => this.#renderCards() }));
  #cards = new NewCards((index) => this.#turnTo(index));
  #choices = h("div.sheet-choices");
  #rows = h("div.sheet-table");
  #summary = h("div.sheet-summary", { role: "status" });
  #buttons = h("div.sheet-buttons");

  /** @param {Source} source @param {Target} target */
  constructor(source, target) {
    this.target = target;
    const watcher = { onStart: () => this.#showProgress(), onReading: () => this.#onReading() };
    this.#reader = new SheetReader(source, target.now, watcher);
    this.source = this.#reader.source;
    const keepDraft = source.text === undefined ? undefined : draftKeeper();
    const onTyped = (/** @type {string} */ text) => {
      keepDraft?.(text);
      this.#reader.retype(text);
    };
    keepDraft?.(source.text ?? "");
    this.box = source.text === undefined ? undefined : pasteBox(source.text, onTyped);
    const main = h("div.sheet-main", {}, this.box?.element, this.#choices, this.#rows);
    const body = h("div.sheet-body", {}, main, this.#cards.element);
    const title = !target.now && h("label.inline", {}, say("Title of the deck"), this.#title);
    const foot = h("div.sheet-foot", {}, this.#summary, title, this.#buttons);
    const note = target.note ? [h("p.sheet-note", {}, target.note)] : [];
    this.dialog = /** @type {HTMLDialogElement} */ (openDialog(target.heading, ...note, body, foot));
    this.dialog.classList.add("sheet-dialog");
    this.dialog.addEventListener("keydown", (event) => {
      if (event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement) event.preventDefault();
    });
    // The second click of a double click would land on whatever has taken the button's place, even in the next dialog.
    const once = (/** @type {MouseEvent} */ event) => {
      const isButton = event.target instanceof Element && event.target.closest("button:not(.square)");
      if (isButton && event.detail > 1) event.stopPropagation();
    };
    this.dialog.addEventListener("click", once, { capture: true });
    this.closed = new Promise((resolve) => {
      this.dialog.addEventListener("close", () => {
        this.#reader.close();
        keepDraft?.("");
        resolve(this.#outcome);
      });
    });
    this.#render();
    (this.box?.field ?? this.#find("take"))?.focus({ preventScroll: true });
    this.#reader.read();
  }

  #showProgress() {
    const bar = h("progress", { "aria-label": say("Progress") });
    fill(this.#summary, h("span.inline", {}, say("Reading…"), bar));
    return (/** @type {number} */ value, /** @type {number} */ max) => Object.assign(bar, { max, value });
  }

  #onReading() {
    const { reading, options } = this.#reader;
    if (options.sheet !== this.#tab) [this.#view, this.#topics] = [{ page: 0, onlyProblems: false }, []];
    this.#tab = options.sheet;
    this.#receive(withSparesOnTop(this.box ? asSentences(reading) : reading));
  }

  /** @param {Reading} reading */
  #receive(reading) {
    const isFirst = !this.#reading.cells?.rows.length;
    const lastShown = reading.cells?.rows[PAGE - 1]?.[0] ?? Infinity;
    if (isFirst) this.#view.onlyProblems = reading.problems.some(({ line }) => (line ?? 0) > lastShown);
    if (reading.made && this.#title.value === this.#title.defaultValue) {
      this.#title.defaultValue = reading.made.deck.title ?? "";
      this.#title.value = this.#title.defaultValue;
    }
    this.#reading = reading;
    this.#topics = reading.made?.topics ?? this.#topics;
    this.#render();
    const isOutOfSight = this.dialog.scrollHeight > this.dialog.clientHeight;
    if (isFirst && isOutOfSight && document.activeElement === this.#find("take")) this.#find("rows")?.focus();
  }

  /** @param {string | undefined} key */
  #find(key) {
    const all = /** @type {HTMLElement[]} */ ([...this.dialog.querySelectorAll("[data-key]")]);
    return all.find((each) => each.dataset.key === key);
  }

  /** Whatever had the focus keeps it, and the rows stay where they were scrolled to. */
  #render() {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    const { scrollTop = 0, scrollLeft = 0 } = this.#find("rows") ?? {};
    const [reading, reader] = [this.#reading, this.#reader];
    const { options, amend } = reader;
    const shown = { reading, reader, view: this.#view, look: this.#look, showCard: this.#showCard };
    const { cells, problems } = reading;
    const numbers = new Set(cells?.rows.map(([number]) => number));
    const listed = reading.made?.listed ?? [];
    const general = problems.filter((each) => !numbers.has(each.line ?? 0) && !questionOf(listed, each));
    const isText = cells ? cells.is_text : /\.(csv|tsv|tab|txt)$/i.test(this.source.name);
    fill(
      this.#choices,
      cells && tabChoices(cells, this.source.added ?? [], reader.chooseTab),
      isText && h("div.row", {}, this.box?.button, textChoices(options, amend, Boolean(this.box))),
      topicChoices(this.#topics, options, amend),
      reading.made?.why_few ? problemLine({ severity: "todo", message: reading.made.why_few }) : null,
      duplicatesChoice(problems, options, amend),
      general.map((problem) => problemWithRemedies(withItsRow(problem, isDeck(this.source.name)), shown)),
    );
    fill(this.#rows, cells?.rows.length ? rowsTable(cells, shown) : questionsTable(listed, problems));
    this.#find("rows")?.scrollTo(scrollLeft, scrollTop);
    this.#renderCards();
    this.#renderFoot();
    if (!focused?.isConnected) {
      const next = this.#find(focused?.dataset.key) ?? this.#find("rows") ?? this.#find("take");
      next?.focus({ preventScroll: true });
    }
  }

  #renderCards() {
    this.#cards.render(this.#reading.made, this.target.now ? "" : typed(this.#title));
    for (const body of this.#rows.querySelectorAll("tbody")) {
      body.classList.toggle("showing", this.#cards.index !== undefined && body.dataset.card === `${this.#cards.index}`);
    }
  }

  #renderFoot() {
    const { made, problems, cells } = this.#reading;
    const faulty = [...new Set((cells ? problems : []).filter(isMendedByLeavingOut).map(({ line }) => line ?? 0))];
    const leaveOut = () => this.#reader.amend(({ without = [] }) => ({ without: [...without, ...faulty] }));
    const words = sayCount(
      "Leave out the {count} row with an error",
      "Leave out the {count} rows with errors",
      faulty.length,
    );
    const added = [...(this.source.added ?? []), cells?.tab ?? ""];
    const tab = cells?.tabs.find(({ name }) => !added.includes(name))?.name;
    const again = made && tab !== undefined && { ...this.source, added, tab };
    const take = { type: "button", "data-key": "take", "aria-disabled": String(!made), onclick: () => this.#take() };
    const { waiting = 0 } = this.target;
    const all = sayCount("Add this and {count} other file", "Add this and {count} other files", waiting);
    const takeAll = () => this.#take({ forTheRest: { skip_duplicates: this.#reader.options.skip_duplicates ?? true } });
    fill(this.#summary, verdict(this.#reading));
    fill(
      this.#buttons,
      faulty.length > 0 && h("button", { type: "button", onclick: leaveOut }, words),
      again &&
        h("button", { type: "button", onclick: () => this.#take({ again }) }, say("Take this tab, then another")),
      waiting > 0 &&
        h("button", { type: "button", "data-key": "skip", onclick: () => this.dialog.close() }, say("Skip this file")),
      waiting > 0 && made && h("button", { type: "button", "data-key": "all", onclick: takeAll }, all),
      h("button.primary", take, this.target.button),
    );
  }

  /** @param {Partial<{page: number, onlyProblems: boolean}>} view */
  #look = (view) => {
    Object.assign(this.#view, view);
    this.#find("rows")?.scrollTo({ top: 0 });
    this.#render();
  };

  /** @param {number} index */
  #showCard = (index) => {
    this.#cards.index = index;
    this.#renderCards();
  };

  /** @param {number} index */
  #turnTo(index) {
    this.#cards.index = index;
    this.#render();
    const [rows, first] = [this.#find("rows"), this.#rows.querySelector("tbody.showing")];
    if (first instanceof HTMLElement) rows?.scrollTo({ top: first.offsetTop - rows.clientHeight / 3 });
  }

  /** @param {Partial<Outcome>} [next] */
  async #take(next) {
    if (this.#isTaking) return;
    this.#isTaking = true;
    try {
      const seen = new Set(this.#reading.problems.map(signOf));
      await this.#reader.upToDate();
      const request = await this.#reader.request();
      const { made, problems } = this.#reading;
      // A press that comes early must not pass over a warning that has not been shown.
      if (!made || !this.dialog.open || problems.some((each) => !seen.has(signOf(each)))) return;
      const title = this.#title.value === this.#title.defaultValue ? "" : typed(this.#title);
      this.#outcome = { ...next, taken: true };
      await this.target.take(made, { ...request, options: { ...request.options, title } });
      this.dialog.close();
    } catch (error) {
      this.#outcome = { taken: false };
      this.#receive({ ...this.#reading, problems: problemsOf(error) });
    } finally {
      this.#isTaking = false;
    }
  }
}

/** @param {import("./reading.js").Problem} problem */
const signOf = ({ code, line }) => `${code} ${line}`;

/**
 * A remedy for spare questions is for the whole sheet: beside the first of them it would often be out of sight.
 * @param {Reading} reading
 * @returns {Reading}
 */
function withSparesOnTop(reading) {
  const problems = reading.problems.map((problem) =>
    problem.code === "left-over" && problem.remedies?.length ? { ...problem, line: null } : problem,
  );
  return { ...reading, problems };
}

/**
 * For one whose row is not among those that hold anything.
 * @param {import("./reading.js").Problem} problem
 * @param {boolean} isALine
 */
function withItsRow(problem, isALine) {
  const parts = { number: String(problem.line), problem: problem.message };
  const message = isALine ? say("Line {number}: {problem}", parts) : say("Row {number}: {problem}", parts);
  return problem.line ? { ...problem, message } : problem;
}
