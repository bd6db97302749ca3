// What Python says of a spreadsheet, and the options that change how it is read.

/**
 * @typedef {object} Options
 * @property {string} [columns]
 * @property {string} [sheet]
 * @property {string} [encoding]
 * @property {string} [delimiter]
 * @property {number[]} [without] rows
 * @property {string[]} [topics]
 * @property {boolean} [skip_duplicates]
 */
/** @typedef {(change: (now: Options) => Options) => void} Amend changes some options, and keeps the rest */
/** @typedef {{use: string, label: string, repeats: boolean}} Use */
/** @typedef {{number: number, letter: string, use: string}} Column */
/** @typedef {[number, string[]]} Row its number, and a cell for each column */
/** @typedef {[number, "cards" | "spare", number, string]} Seat a row, and the list, index and level that it goes to */
/**
 * @typedef {object} Cells
 * @property {boolean} is_text
 * @property {{name: string, rows: number, sample: string[]}[]} tabs
 * @property {string | null} tab
 * @property {number} header
 * @property {Column[]} columns
 * @property {number} more_columns those that are not shown
 * @property {Row[]} rows
 * @property {Use[]} uses
 * @property {Use[]} card_uses where a row holds a whole card
 */
/**
 * @typedef {object} Problem
 * @property {string} severity
 * @property {string} message
 * @property {string} [code]
 * @property {number | null} [line] its row
 * @property {number | null} [column]
 * @property {{button: string, options: Options}[]} [remedies]
 */
/** @typedef {{line: number, question: string, answer: string, topic: string}} Listed a question of a deck */
/**
 * @typedef {object} Made
 * @property {any} deck
 * @property {number} cards
 * @property {Seat[]} seats
 * @property {string} summary
 * @property {[string, number][]} topics all that the file has, each with its number of questions
 * @property {Listed[]} listed in place of cells, if the file is a deck
 * @property {string[]} files those that it names, which are not in the folder until it is taken
 * @property {Record<string, {data: string}>} photos the pictures among them, in base 64
 * @property {string} why_few empty unless many questions fill no card
 * @property {boolean} has_doubts whether anything was guessed or left out
 */
/** @typedef {{cells: Cells | null, problems: Problem[], made: Made | null}} Reading */

/** @type {WeakMap<Options, {cells: Cells, options: Options, column: Column}>} what each choice of a use began from */
const beginnings = new WeakMap();

/**
 * Whether the last choice was of this column's use.
 * @param {Options} options
 * @param {number} column
 */
export const isRunOn = (options, column) => beginnings.get(options)?.column.number === column;

/**
 * Arrow keys choose every use on their way, so a run of choices for one column counts as its last alone.
 * @param {Cells | null} cells
 * @param {Options} options
 * @param {number} number the column's
 * @param {string} use
 */
export function withUse(cells, options, number, use) {
  const column = cells?.columns.find((each) => each.number === number);
  const from = isRunOn(options, number) ? beginnings.get(options) : cells && column && { cells, options, column };
  if (!from) return undefined; // an earlier choice has taken the column away
  const chosen = { ...options, columns: columnsWith(from.cells, from.options, from.column, use) };
  beginnings.set(chosen, from);
  return chosen;
}

/**
 * The option `columns`, once this column has this use. A column that had it gets the other's in exchange.
 * Columns are named by their order, since a letter or a number could be some header's text.
 * @param {Cells} cells
 * @param {Options} options
 * @param {Column} column
 * @param {string} use
 */
function columnsWith(cells, options, column, use) {
  const repeats = !use || [...cells.uses, ...cells.card_uses].some((each) => each.use === use && each.repeats);
  /** @type {string[]} */
  const uses = [];
  for (const each of cells.columns) uses[each.number - 1] = each.use === use && !repeats ? column.use : each.use;
  uses[column.number - 1] = use;
  const earlier = (options.columns ?? "").split(",").flatMap((part) => /^(.+)=none$/.exec(part)?.[1] ?? []);
  const givenUp = [...new Set([...earlier, column.use])].filter((each) => each && !uses.includes(each));
  return [...Array.from(uses, (each) => each || "-"), ...givenUp.map((each) => `${each}=none`)].join(",");
}

/**
 * A remedy repeats the options that it keeps, but knows nothing of which questions are wanted.
 * @param {Reading} reading
 * @param {Options} options
 * @param {Options} remedy
 * @returns {Options}
 */
export function remedied({ cells }, options, remedy) {
  const isAnotherTab = remedy.sheet !== undefined && remedy.sheet !== cells?.tab;
  if (remedy.topics) return { ...options, ...remedy };
  const { without, topics, skip_duplicates } = options;
  return isAnotherTab ? remedy : { ...remedy, without, topics, skip_duplicates };
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} rowOf
 */
export function byRow(items, rowOf) {
  /** @type {Map<number, T[]>} */
  const rows = new Map();
  for (const item of items) rows.set(rowOf(item), [...(rows.get(rowOf(item)) ?? []), item]);
  return rows;
}
