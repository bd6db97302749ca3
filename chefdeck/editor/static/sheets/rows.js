// The sheet's rows: a menu of uses over each column, and beside each row its card and its problems.

import { h, icon } from "../core/dom.js";
import { say, sayAs, sayCount } from "../core/words.js";
import { problemLine } from "../parts/problems.js";
import { byRow } from "./reading.js";

/** @typedef {import("./reading.js").Cells} Cells */
/** @typedef {import("./reading.js").Problem} Problem */
/**
 * @typedef {object} Shown
 * @property {import("./reading.js").Reading} reading
 * @property {import("./reader.js").SheetReader} reader
 * @property {{page: number, onlyProblems: boolean}} view
 * @property {(view: Partial<Shown["view"]>) => void} look
 * @property {(index: number) => void} showCard
 */

export const PAGE = 100;

/** @type {Record<string, string>} */
const LEVELS = {
  green: sayAs("a level", "green"),
  yellow: sayAs("a level", "yellow"),
  orange: sayAs("a level", "orange"),
  red: sayAs("a level", "red"),
};

/** @param {string} key @param {string} words @param {() => void} onclick */
const button = (key, words, onclick) => h("button", { type: "button", "data-key": key, onclick }, words);

/**
 * @param {Problem} problem
 * @param {Shown} shown
 */
export function problemWithRemedies(problem, { reading, reader }) {
  const buttons = (problem.remedies ?? [])
    .filter((remedy) => remedy.options.sheet === undefined || remedy.options.sheet === reading.cells?.tab) // tabs have tiles
    .map((remedy) => button(remedy.button, remedy.button, () => reader.remedy(remedy.button)));
  const severity = problem.code === "unclear-sheet" ? "todo" : problem.severity; // a question, and no fault
  return problemLine({ ...problem, severity, code: "" }, buttons.length > 0 && h("span.remedies", {}, " ", buttons));
}

/**
 * @param {Cells} cells
 * @param {Shown} shown
 */
export function rowsTable(cells, shown) {
  const { reading, reader, view } = shown;
  const problems = byRow(reading.problems, ({ line }) => line ?? 0);
  const seats = byRow(reading.made?.seats ?? [], ([row]) => row);
  const troubled = cells.rows.filter(([number]) => problems.has(number) || reader.options.without?.includes(number));
  const rows = view.onlyProblems && troubled.length ? troubled : cells.rows;
  const page = Math.min(view.page, Math.ceil(rows.length / PAGE) - 1);
  const bodies = rows
    .slice(page * PAGE, (page + 1) * PAGE)
    .map((row) => rowBody(row, cells, problems.get(row[0]) ?? [], seats.get(row[0]) ?? [], shown));
  const head = h(
    "tr",
    {},
    h("th", { scope: "col" }, say("Row")),
    h("th", { scope: "col" }, say("Goes to")),
    cells.columns.map((column) => h("th", { scope: "col", "data-use": column.use }, useMenu(column, cells, shown))),
  );
  const table = h("table", {}, h("thead", {}, head), bodies);
  return [
    h("div.sheet-rows", { tabindex: 0, role: "group", "aria-label": say("Rows"), "data-key": "rows" }, table),
    h("div.sheet-pages", {}, filter(troubled.length, shown), unshown(cells), pager(page, rows.length, shown)),
  ];
}

/**
 * @param {import("./reading.js").Column} column
 * @param {Cells} cells
 * @param {Shown} shown
 */
function useMenu(column, cells, { reader }) {
  const entry = (/** @type {{use: string, label: string}} */ { use, label }) =>
    h("option", { value: use, selected: use === column.use }, label);
  const label = say("Column {letter} holds", { letter: column.letter });
  const select = /** @type {HTMLSelectElement} */ (
    h(
      column.use ? "select.used" : "select",
      { "aria-label": label, "data-key": `column ${column.number}` },
      [{ use: "", label: say("Not used") }, ...cells.uses].map(entry),
      h("optgroup", { label: say("A whole card in each row") }, cells.card_uses.map(entry)),
    )
  );
  select.onchange = () => reader.chooseUse(column.number, select.value);
  return h("span.inline", {}, h("span", { "aria-hidden": "true" }, column.letter), select);
}

/**
 * @param {import("./reading.js").Row} row
 * @param {Cells} cells
 * @param {Problem[]} problems
 * @param {import("./reading.js").Seat[]} seats
 * @param {Shown} shown
 */
function rowBody([number, texts], cells, problems, seats, shown) {
  const { reading, reader } = shown;
  const { options, amend } = reader;
  const without = options.without ?? [];
  const [isHeader, isLeftOut] = [number === cells.header, without.includes(number)];
  const leaveOut = () => amend((now) => ({ without: [...new Set(now.without).add(number)] }));
  const putBack = () => amend((now) => ({ without: now.without?.filter((each) => each !== number) }));
  const isQuestion = number > cells.header && (seats.length > 0 || problems.some(isMendedByLeavingOut));
  let goesTo = seatsOf(seats, reading.made?.deck);
  if (isLeftOut) goesTo = [button(`leave ${number}`, say("Put back"), putBack)];
  else if (isHeader) goesTo = [h("small", {}, say("Header"))];
  else if (reading.made && !seats.length) goesTo = [h("small", {}, say("Not used"))];
  const cell = (/** @type {string} */ text, /** @type {number} */ index) => {
    const { number: at, use } = cells.columns[index];
    const tone = problems.find(({ column }) => column === at)?.severity;
    return h(use || !reading.made ? "td" : "td.unused", { "data-problem": tone, dir: "auto" }, text);
  };
  const notes = h(
    "td",
    { colspan: cells.columns.length + 1 },
    h(
      "div.row-problems",
      {},
      h("div", {}, ...problems.map((problem) => problemWithRemedies(problem, shown))),
      isQuestion && button(`leave ${number}`, say("Leave this row out"), leaveOut),
    ),
  );
  // A title or instructions would stretch the column that they happen to be in.
  const across = h(
    "td.unused",
    { colspan: texts.length, dir: "auto" },
    h("div.across", {}, texts.filter(Boolean).join(" · ")),
  );
  const card = seats.find(([, list]) => list === "cards")?.[2];
  return h(
    isHeader ? "tbody.header" : isLeftOut ? "tbody.left-out" : "tbody",
    { "data-row": number, "data-card": card, onclick: () => card !== undefined && shown.showCard(card) },
    h(
      "tr",
      {},
      h("th", { scope: "row" }, String(number)),
      h("td.seats", {}, goesTo),
      number < cells.header ? across : texts.map(cell),
    ),
    problems.length > 0 && h("tr", {}, h("td"), notes),
  );
}

/** @param {Problem} problem */
export const isMendedByLeavingOut = ({ severity, code, line }) =>
  severity === "error" && Boolean(line) && code !== "unclear-columns";

/**
 * @param {import("./reading.js").Seat[]} seats
 * @param {any} deck
 */
function seatsOf(seats, deck) {
  return seats.map(([, list, index, level]) => {
    if (list === "spare") return h("span.seat.spare", {}, sayAs("a question on no card", "Spare"));
    const words = say("Card {id}, {level}", { id: String(deck.cards[index].id), level: LEVELS[level] });
    return h("span.seat", { "data-level": level }, words);
  });
}

/** @param {number} count @param {Shown} shown */
function filter(count, { view, look }) {
  const onchange = () => look({ onlyProblems: !view.onlyProblems, page: 0 });
  const box = h("input", { type: "checkbox", "data-key": "filter", checked: view.onlyProblems, onchange });
  const words = sayCount("Only the {count} row to look at", "Only the {count} rows to look at", count);
  return count > 0 && h("label.inline", {}, box, words);
}

/** @param {Cells} cells */
function unshown({ more_columns: count }) {
  const words = sayCount("{count} more column is not shown.", "{count} more columns are not shown.", count);
  return count > 0 && h("small", {}, words);
}

/** @param {number} page @param {number} total @param {Shown} shown */
function pager(page, total, { look }) {
  if (total <= PAGE) return null;
  const last = Math.min((page + 1) * PAGE, total);
  return h(
    "span.inline.pager",
    {},
    stepButton("earlier", say("Earlier rows"), page > 0, () => look({ page: page - 1 })),
    say("{first} to {last} of {total}", { first: page * PAGE + 1, last, total }),
    stepButton("later", say("Later rows"), last < total, () => look({ page: page + 1 })),
  );
}

/**
 * It is never disabled, since it would then lose the focus.
 * @param {"earlier" | "later"} way
 * @param {string} label
 * @param {boolean} can
 * @param {() => void} step
 */
export function stepButton(way, label, can, step) {
  const about = { "aria-label": label, title: label, "aria-disabled": String(!can), "data-key": label };
  return h(`button.plain.square.${way}`, { type: "button", ...about, onclick: () => can && step() }, icon("open"));
}
