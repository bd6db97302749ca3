// The ways that questions come in: dropped, chosen or pasted.

import { h } from "../core/dom.js";
import { Refused } from "../core/server.js";
import { say } from "../core/words.js";
import { withoutListMarks } from "./list-marks.js";
import { pastedDraft } from "./pasted-draft.js";

/**
 * A file, pasted text, or just the name of a spreadsheet or a deck that is here.
 * @typedef {object} Source
 * @property {string} name
 * @property {string} [title] of a deck that is here
 * @property {Blob} [file]
 * @property {string} [text]
 * @property {string[]} [added] the tabs that have been added already
 * @property {string} [tab] the tab to begin with
 */
/** @typedef {(sources: Source[]) => unknown} Taker */

const ENDINGS = ".xlsx,.xlsm,.xlsb,.xls,.ods,.csv,.tsv,.tab,.txt,.yaml,.yml,.zip";
const MOST_MEGABYTES = { zip: 200, other: 32 };

/** @param {string} name */
export const isDeck = (name) => /\.(ya?ml|zip)$/i.test(name) || !name.includes(".");

/** @param {File | string} file @returns {Source} */
export const sourceOf = (file) => (typeof file === "string" ? { name: file } : { name: file.name, file });

/** @param {string} text @returns {Source} */
export const pasted = (text) => ({ name: `${say("My questions")}.tsv`, text });

/**
 * In base 64, as a request carries it.
 * @param {Source} source
 * @param {number} [most] megabytes
 * @returns {Promise<string | undefined>}
 */
export async function dataOf(
  { name, file, text },
  most = /\.zip$/i.test(name) ? MOST_MEGABYTES.zip : MOST_MEGABYTES.other,
) {
  const blob = text === undefined ? file : new Blob([text]);
  if (!blob) return undefined;
  if (blob.size > most * 2 ** 20) {
    const message = say("This file is larger than the limit of {most} MB.", { most });
    throw refusal(message, say("Split it into several."));
  }
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(refusal(say("This could not be read."), say("Choose a file, not a folder.")));
    reader.readAsDataURL(blob);
  });
}

/** @param {string} message @param {string} hint */
const refusal = (message, hint) => new Refused(400, [{ severity: "error", message, hint }]);

/**
 * A hidden field, whose `click` lets the user choose files.
 * @param {Taker} take
 */
export function filePicker(take) {
  const about = { id: "sheet-file", type: "file", accept: ENDINGS, multiple: true, hidden: true };
  const picker = /** @type {HTMLInputElement} */ (h("input", { ...about, "aria-label": say("Spreadsheet or deck") }));
  picker.onchange = () => {
    take([...(picker.files ?? [])].map(sourceOf));
    picker.value = "";
  };
  return picker;
}

/**
 * Takes files that are dropped on the screen, and whatever is pasted there, until it is left.
 * @param {{signal: AbortSignal, invitation: string, take: Taker}} screen
 */
export function acceptSources({ signal, invitation, take }) {
  const veil = h("div", { id: "drop-veil", hidden: true }, h("p", {}, invitation));
  const isFree = () => !document.querySelector("dialog[open]");
  const hasFiles = (/** @type {DragEvent} */ event) => isFree() && event.dataTransfer?.types.includes("Files");

  /** @param {DragEvent} event */
  function onDrop(event) {
    veil.hidden = true;
    if (hasFiles(event)) take([...(event.dataTransfer?.files ?? [])].map(sourceOf));
  }

  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const files = [...(event.clipboardData?.files ?? [])].filter(({ type }) => !type.startsWith("image/"));
    const isTyping = event.target instanceof Element && event.target.closest("input, textarea");
    const isMeant = isTyping ? isSeveralQuestions(text) : text.trim() || files.length;
    if (event.defaultPrevented || !isFree() || !isMeant) return;
    event.preventDefault();
    take(files.length ? files.map(sourceOf) : [pasted(withoutListMarks(text))]);
  }

  document.body.append(veil);
  signal.addEventListener("abort", () => veil.remove());
  veil.addEventListener("dragleave", () => veil.toggleAttribute("hidden", true));
  addEventListener("dragenter", (event) => veil.toggleAttribute("hidden", !hasFiles(event)), { signal });
  addEventListener("drop", onDrop, { signal });
  addEventListener("paste", onPaste, { signal });
  const draft = pastedDraft();
  if (draft) setTimeout(() => signal.aborted || take([pasted(draft)])); // once the screen is there
}

/**
 * A sentence that was copied with its line breaks is still meant for the field that it is pasted into.
 * @param {string} text
 */
function isSeveralQuestions(text) {
  return text.split(/[\r\n]+/).filter((line) => /\S\t+\S|\[.+\]|BEEP!|\?\s+\S/.test(line)).length > 1;
}
