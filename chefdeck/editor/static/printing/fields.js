// A field for each kind of choice. Every value is text, as the address keeps it.

import { freshId, h, setOptions, setValue, typed } from "../core/dom.js";
import { asTyped, HAS_DECIMAL_COMMA, say } from "../core/words.js";
import { showProblems } from "../parts/problems.js";
import { lookControl } from "./looks.js";

/** @typedef {import("./shared-choices.js").Choice} Choice */
/** @typedef {import("./shared-choices.js").Context} Context */
/** @typedef {(value: string | undefined) => void} Choose undefined leaves it to the deck again */
/** @typedef {{parts: unknown[], input: HTMLElement, show: (value: string, context: Context) => void}} Control */

const OTHER = "another size";

/**
 * @param {Choice} choice
 * @param {Choose} choose
 */
export function field(choice, choose) {
  const { parts, input, show } = CONTROLS[choice.kind](choice, choose);
  const problems = h("div", { id: freshId(), "aria-live": "polite" });
  const hint = choice.hint && h("small", { id: freshId() }, choice.hint);
  const element = h(`div.choice.${choice.kind}-choice`, {}, parts, hint, problems);
  return {
    element,
    /** @param {string} value @param {Context} context @param {object[]} found */
    show(value, context, found) {
      element.hidden = choice.when?.(context) === false;
      show(value, context);
      showProblems(problems, found, input);
      if (hint) input.setAttribute("aria-describedby", `${hint.id} ${problems.id}`);
    },
  };
}

/**
 * A value as its job takes it.
 * @param {Choice} choice
 * @param {string} value
 */
export function asOption({ kind }, value) {
  if (kind === "tick") return value === "true";
  if (kind === "ticks") return value.split(",").filter(Boolean);
  if (kind === "whole") return Number.isSafeInteger(Number(value)) ? Number(value) : -1;
  // Without a semicolon, Python would take 1,5 for two lengths.
  if (kind === "offset" && HAS_DECIMAL_COMMA && /^[^;.]+$/.test(value)) return `${value};`;
  return value;
}

/** @param {string} offset as Python gives it, with a comma between its lengths, or as it was typed */
const apart = (offset) => (offset.includes(";") ? offset : offset.replace(",", "; "));

/** @param {string} label @param {HTMLElement} input */
function labelled(label, input) {
  input.id = freshId();
  return [h("label", { for: input.id }, label), input];
}

/**
 * What the deck says is not put back while the field is being typed in.
 * @param {Choose} choose
 * @param {object} attributes
 */
function textInput(choose, attributes) {
  const input = h("input", {
    autocomplete: "off",
    ...attributes,
    oninput: () => choose(typed(input).trim() || undefined),
  });
  /** @param {string} value */
  const show = (value) => void (input === document.activeElement || setValue(input, value));
  return { input, show };
}

/** @type {Record<Choice["kind"], (choice: Choice, choose: Choose) => Control>} */
const CONTROLS = {
  looks: lookControl,

  menu({ label, menu = [], offers }, choose) {
    const input = h("select", { onchange: () => choose(input.value || undefined) });
    /** @type {Control["show"]} */
    const show = (value, context) => {
      const offered = menu.filter(([each]) => offers?.(each, context) !== false);
      setOptions(input, offered, value || menu[0][0]);
    };
    return { parts: labelled(label, input), input, show };
  },

  size({ label, menu = [] }, choose) {
    const own = textInput(choose, {
      "aria-label": say("Width and height, in mm"),
      placeholder: say("Width x height, in mm"),
    });
    let isOwn = false; // picked from the menu, though nothing may be typed yet
    const input = h("select", { onchange });
    function onchange() {
      isOwn = input.value === OTHER;
      own.input.hidden = !isOwn;
      if (!isOwn) choose(input.value);
    }
    /** @param {string} value */
    function show(value) {
      const isNamed = !value || menu.some(([each]) => each === value);
      own.input.hidden = isNamed && !isOwn && own.input !== document.activeElement;
      setOptions(input, [...menu, [OTHER, say("Another size")]], own.input.hidden ? value || menu[0][0] : OTHER);
      own.show(isNamed ? "" : asTyped(value));
    }
    return { parts: [labelled(label, input), own.input], input, show };
  },

  text({ label }, choose) {
    const { input, show } = textInput(choose, {});
    return { parts: labelled(label, input), input, show };
  },

  length({ label }, choose) {
    const { input, show } = textInput(choose, {});
    return { parts: labelled(label, input), input, show: (value) => show(asTyped(value)) };
  },

  offset({ label }, choose) {
    const { input, show } = textInput(choose, {});
    /** @param {string} value */
    const inWords = (value) => (input.value.trim() === value ? value : asTyped(apart(value)));
    return { parts: labelled(label, input), input, show: (value) => show(inWords(value)) };
  },

  whole({ label, range = [0, 0] }, choose) {
    const { input, show } = textInput(choose, { type: "number", min: range[0], max: range[1] });
    return { parts: labelled(label, input), input, show };
  },

  tick({ label }, choose) {
    const input = h("input", { type: "checkbox", onchange: () => choose(String(input.checked)) });
    /** @param {string} value */
    const show = (value) => void Object.assign(input, { checked: value === "true" });
    return { parts: [h("label.inline", {}, input, label)], input, show };
  },

  ticks({ label, menu = [] }, choose) {
    const boxes = menu.map(([value]) => h("input", { type: "checkbox", value }));
    const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
    const input = h(
      "fieldset",
      { onchange: () => choose(ticked().join(",") || undefined) },
      h("legend", {}, label),
      menu.map(([, words], index) => h("label.inline", {}, boxes[index], words)),
    );
    /** @param {string} value */
    function show(value) {
      for (const box of boxes) box.checked = value.split(",").includes(box.value);
    }
    return { parts: [input], input, show };
  },
};

/**
 * Radio buttons, each a value, its words, and perhaps more words or a picture.
 * @param {string} legend
 * @param {[string, string, (string | Element)?][]} answers
 * @param {(value: string) => void} choose
 */
export function question(legend, answers, choose) {
  const name = freshId();
  const inputs = answers.map(([value]) => h("input", { type: "radio", name, value, onchange: () => choose(value) }));
  const tiles = answers.map(([, words, more], index) =>
    h(
      "label.answer-tile",
      {},
      inputs[index],
      h("span", {}, h("b", {}, words), typeof more === "string" ? h("small", {}, more) : more),
    ),
  );
  return {
    element: h("fieldset.asking", {}, h("legend", {}, legend), h("div", {}, tiles)),
    /** @param {string | undefined} value @param {string[]} [offered] if not all are */
    show(value, offered) {
      for (const input of inputs) input.checked = input.value === value;
      for (const [index, tile] of tiles.entries()) tile.hidden = offered?.includes(answers[index][0]) === false;
    },
  };
}
