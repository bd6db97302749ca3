// The column of choices, with the rare ones folded away.

import { fill, h } from "../core/dom.js";
import { say, sayCount } from "../core/words.js";
import { guideLink } from "../guide/link.js";
import { asOption, field } from "./fields.js";

/** @typedef {import("./things.js").Thing} Thing */
/** @typedef {import("./shared-choices.js").Context} Context */
/** @typedef {Record<string, string | undefined>} Chosen */

/**
 * Only what the user has chosen is sent, so that the rest is settled just as for the command.
 * @param {Thing} thing
 * @param {Chosen} chosen
 * @param {Context} context
 * @returns {Record<string, unknown>}
 */
export function optionsOf(thing, chosen, context) {
  const made = thing.choices.filter((choice) => chosen[choice.key] && choice.when?.(context) !== false);
  const options = made.map((choice) => [choice.option ?? choice.key, asOption(choice, chosen[choice.key] ?? "")]);
  return { ...thing.always, ...Object.fromEntries(options) };
}

/**
 * @param {Thing} thing
 * @param {import("./print-screen.js").Choose} choose
 */
export function choiceFields(thing, choose) {
  const fields = thing.choices.map((choice) => ({
    choice,
    ...field(choice, (value) => choose({ [choice.key]: value })),
  }));
  const rare = fields.filter(({ choice }) => choice.rare);
  const whole = fields.filter(({ choice }) => !choice.rare && !choice.half).map(({ element }) => element);
  const halves = fields.filter(({ choice }) => choice.half).map(({ element }) => element);
  const forAClass = thing.name === "cards" && guideLink("class", say("Help with a class"));
  const count = h("span.changed-count");
  const onclick = () => {
    choose(Object.fromEntries(rare.map(({ choice }) => [choice.key, undefined])));
    summary.focus();
  };
  const reset = h("button", { type: "button", onclick }, say("Undo these choices"));
  const summary = h("summary", {}, say("More choices"), count);
  const more = h(
    "details.more",
    {},
    summary,
    h(
      "div.stack",
      {},
      rare.map(({ element }) => element),
      h("div", {}, reset),
    ),
  );
  return {
    common: [whole, halves.length > 0 && h("div.halves", {}, halves), forAClass],
    more,
    /** @param {Chosen} chosen @param {Context} context @param {{field?: string}[]} problems */
    show(chosen, context, problems) {
      for (const { choice, show } of fields) {
        const found = problems.filter((problem) => problem.field === (choice.option ?? choice.key));
        show(context.value(choice.key), context, found);
        if (choice.rare && found.length) more.open = true;
      }
      const showing = rare.filter(({ element }) => !element.hidden);
      const changed = showing.filter(({ choice }) => chosen[choice.key]).length;
      more.hidden = !showing.length;
      reset.hidden = !changed;
      fill(count, changed > 0 && sayCount("{count} changed", "{count} changed", changed));
    },
  };
}
