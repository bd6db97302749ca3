// The way into the guide, for wherever it is needed.

import { h, icon } from "../core/dom.js";
import { language, say } from "../core/words.js";
import { openGuide } from "./panel.js";

/**
 * @param {string} place a page, and perhaps a heading, as in `printing#cut`
 * @param {string} [words]
 */
export function guideLink(place, words = say("Help")) {
  const about = { type: "button", "data-guide": place, onclick: () => openGuide(place, link) };
  const inEnglish = language !== "en" && [" ", h("small", {}, say("(in English)"))];
  const link = h("button.plain.guide-link", about, icon("help"), h("span", {}, words, inEnglish));
  return link;
}
