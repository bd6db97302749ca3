// The box that holds pasted questions, where they can still be changed.

import { h } from "../core/dom.js";
import { say } from "../core/words.js";
import { withoutListMarks } from "./list-marks.js";

/**
 * @param {string} text
 * @param {(text: string) => void} onChange
 */
export function pasteBox(text, onChange) {
  const placeholder = `${say("Bees make [honey].")}\n${say("Pesto is made with [basil].")}`;
  const field = /** @type {HTMLTextAreaElement} */ (h("textarea", { rows: 4, placeholder, wrap: "off" }));
  field.value = text;
  field.oninput = (event) => {
    const bare = withoutListMarks(field.value);
    if (event.inputType === "insertFromPaste" && bare !== field.value) field.value = bare;
    onChange(field.value);
  };

  function hide() {
    const { value, selectionStart, selectionEnd } = field;
    const [from, to] = selectionStart < selectionEnd ? [selectionStart, selectionEnd] : wordAt(value, selectionStart);
    const chosen = value.slice(from, to);
    field.focus();
    if (!chosen.trim() || /[\n[\]]/.test(chosen) || value[from - 1] === "[") return;
    field.setRangeText(chosen.replace(/\S.*\S|\S/, "[$&]"), from, to, "end");
    onChange(field.value);
  }

  const how = say("Paste rows from a spreadsheet, or one sentence a line, with the word to hide in [brackets].");
  return {
    field,
    element: h("label.stacked", {}, say("Your questions"), h("small", {}, how), field),
    button: h("button", { type: "button", "data-key": "hide", onclick: hide }, say("Hide the selected word")),
  };
}

/** @param {string} text @param {number} caret */
function wordAt(text, caret) {
  const words = [...text.matchAll(/[\p{L}\p{M}\p{N}'’-]+/gu)].map(({ 0: word, index }) => [index, index + word.length]);
  return words.find(([from, to]) => from <= caret && caret <= to) ?? [caret, caret];
}

/**
 * Bare sentences are refused for having no columns, but all that they lack is their brackets.
 * @param {import("./reading.js").Reading} reading
 */
export function asSentences(reading) {
  if (reading.cells?.columns.length !== 1) return reading;
  const message = say("No word is hidden yet.");
  const hint = say("Put the word to hide in square brackets, as in: Bees make [honey].");
  const problems = reading.problems.map((each) =>
    each.code === "unclear-columns" ? { ...each, message, hint, remedies: [] } : each,
  );
  return { ...reading, problems };
}
