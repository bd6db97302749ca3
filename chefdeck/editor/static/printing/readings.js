// What the test sheet shows, asked in plain words.

import { fill, freshId, h, icon, refill } from "../core/dom.js";
import { say } from "../core/words.js";
import { problemLine, showProblems } from "../parts/problems.js";
import { spotIn } from "./drawings.js";
import { question } from "./fields.js";
import { MOST_OFFSET, printer, rememberFindings } from "./printer.js";

/** @param {string} text as it stands on a scale, or as a reader of another language writes it */
function numberIn(text) {
  const plain = text.trim().replace(/[−–]/, "-").replace(",", ".");
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) && Math.abs(Number(plain)) <= MOST_OFFSET ? Number(plain) : undefined;
}

/** @param {string} label */
function scaleField(label) {
  const input = h("input", { id: freshId(), autocomplete: "off" });
  const problems = h("div", { id: freshId() });
  const message = say("Copy a number from the scale, such as -1.5 or +2.");
  return {
    input,
    element: h("div.choice", {}, h("label", { for: input.id }, label), input, problems),
    read() {
      const number = numberIn(input.value);
      showProblems(problems, number === undefined ? [{ severity: "error", message }] : [], input);
      return number;
    },
  };
}

/** @param {[number, number]} offset */
function movedWords([right, down]) {
  const [across, up] = [{ length: Math.abs(right) }, { length: Math.abs(down) }];
  return [
    right > 0 && say("The backs are moved {length} mm to the right.", across),
    right < 0 && say("The backs are moved {length} mm to the left.", across),
    down > 0 && say("The backs are moved {length} mm down.", up),
    down < 0 && say("The backs are moved {length} mm up.", up),
    !right && !down && say("The backs line up as they are."),
  ].filter(Boolean);
}

/** @param {() => void} onSaved */
export function readingsForm(onSaved) {
  /** @type {{ruler?: string, spot?: "duplex-long" | "duplex-short"}} */
  const answers = {};
  const scaling = h("div", { role: "alert" });
  const ruler = question(
    say("Is the ruler as long as it says?"),
    [
      ["yes", say("Yes")],
      ["no", say("No")],
    ],
    (answer) => {
      answers.ruler = answer;
      const hint = say("Turn off “fit”, “shrink” and “borderless” in its settings, and print the sheet again.");
      fill(
        scaling,
        answer === "no" && problemLine({ severity: "error", message: say("The printer is scaling the page."), hint }),
      );
    },
  );
  const spot = question(
    say("Against the light, which ring is the black spot in?"),
    [
      ["duplex-long", say("Long edge"), spotIn("duplex-long")],
      ["duplex-short", say("Short edge"), spotIn("duplex-short")],
    ],
    (answer) => Object.assign(answers, { spot: answer }),
  );
  ruler.element.classList.add("in-a-row");
  spot.element.classList.add("pictured");
  const [x, y] = [scaleField(say("The number on X")), scaleField(say("The number on Y"))];
  const missing = h("div", { role: "alert" });
  const known = h("div", { role: "status" });
  const forget = h("button.plain", { type: "button", onclick: onForget }, say("Forget the check"));
  const save = h("button.primary", {}, say("Use this for every print"));

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const [right, down] = [x.read(), y.read()];
    const isAnswered = answers.ruler === "yes" && answers.spot;
    const message =
      answers.ruler === "no"
        ? say("The numbers only hold for a sheet of the right size.")
        : say("Answer both questions above.");
    fill(missing, !isAnswered && problemLine({ severity: "error", message }));
    if (right === undefined || down === undefined) return (right === undefined ? x : y).input.focus();
    if (!isAnswered) return;
    rememberFindings({ layout: answers.spot, offset: [right, down] });
    onSaved();
    known.scrollIntoView({ block: "nearest" });
  }

  function onForget() {
    rememberFindings({ offset: undefined, ...(printer().face ? {} : { layout: undefined }) });
    onSaved();
    save.focus();
  }

  const between = say(
    "Copy the number of the arrows that the line runs between. If the two X scales differ, take the number half way.",
  );
  const element = h(
    "form.panel.stack",
    { onsubmit },
    h("h2", {}, say("What does it show?")),
    ruler.element,
    scaling,
    spot.element,
    h("div.choice", {}, h("div.scales", {}, x.element, y.element), h("small", {}, between)),
    missing,
    h("div", {}, save),
    known,
    h("div", {}, forget),
  );

  function show() {
    const { offset } = printer();
    forget.hidden = !offset;
    const again = say("To be sure, print the test sheet again: the lines should now run through the shaded arrows.");
    refill(
      known,
      offset ?? null,
      () =>
        offset && [
          h(
            "p.done",
            {},
            icon("saved"),
            h("span", {}, say("Every print of cards now allows for this."), " ", movedWords(offset).join(" ")),
          ),
          h("small", {}, again),
        ],
    );
  }

  return { element, show };
}
