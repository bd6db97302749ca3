// The choices that are about the whole file: its tab, its letters and its separator.

import { h } from "../core/dom.js";
import { say, sayCount } from "../core/words.js";

/** @typedef {import("./reading.js").Options} Options */

const encodings = () => [
  ["", say("Automatic")],
  ["utf-8", "Unicode (UTF-8)"],
  ["utf-16", "Unicode (UTF-16)"],
  ["cp1252", say("Western European (Windows)")],
  ["mac-roman", say("Western European (Mac)")],
  ["cp850", say("Western European (DOS)")],
  ["cp1250", say("Central European")],
  ["cp1257", say("Baltic")],
  ["cp1254", say("Turkish")],
  ["cp1253", say("Greek")],
  ["cp1251", say("Cyrillic")],
  ["cp1255", say("Hebrew")],
  ["cp1256", say("Arabic")],
  ["cp932", say("Japanese")],
  ["gb18030", say("Simplified Chinese")],
  ["cp950", say("Traditional Chinese")],
  ["cp949", say("Korean")],
];

const separators = () => [
  ["", say("Automatic")],
  [",", say("Commas")],
  [";", say("Semicolons")],
  ["\t", say("Tabs")],
  ["|", say("Upright bars")],
  [":", say("Colons")],
  ["=", say("Equals signs")],
  ["-", say("Hyphens")],
];

/**
 * @param {string} key what the menu is known by when the dialog is drawn again
 * @param {string} label
 * @param {string[][]} entries
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
function menu(key, label, entries, chosen, choose) {
  const options = entries.map(([value, words]) => h("option", { value, selected: value === chosen }, words));
  const select = /** @type {HTMLSelectElement} */ (h("select", { "data-key": key }, options));
  select.onchange = () => choose(select.value);
  return h("label.inline", {}, label, select);
}

/**
 * @param {Options} options
 * @param {import("./reading.js").Amend} amend
 * @param {boolean} isPasted
 */
export function textChoices(options, amend, isPasted) {
  const { encoding = "", delimiter = "" } = options;
  const separate = (/** @type {string} */ mark) => amend(() => ({ delimiter: mark, columns: "" }));
  const decode = (/** @type {string} */ name) => amend(() => ({ encoding: name }));
  return [
    menu("delimiter", say("Between cells"), separators(), delimiter, separate),
    !isPasted && menu("encoding", say("Encoding"), encodings(), encoding, decode),
  ];
}

/**
 * Until one is chosen, each shows its first rows.
 * @param {import("./reading.js").Cells} cells
 * @param {string[]} added
 * @param {(tab: string) => void} choose
 */
export function tabChoices({ tabs, tab }, added, choose) {
  if (!tabs.length) return null;
  const tiles = tabs.map(({ name, rows, sample }) => {
    const onchange = () => choose(name);
    const size = added.includes(name) ? say("Added already") : sayCount("{count} row", "{count} rows", rows);
    return h(
      "label.tile",
      {},
      h("input", { type: "radio", name: "tab", "data-key": `tab ${name}`, checked: name === tab, onchange }),
      h("span", {}, h("b", {}, name), h("small", {}, size), tab === null && sample.map((row) => h("small", {}, row))),
    );
  });
  return h(`fieldset.sheet-tabs.${tab === null ? "open" : "chosen"}`, {}, h("legend", {}, say("Which tab?")), tiles);
}
