// The guide, beside whichever screen shows, so that its steps can be followed while they are read.

import { fill, h, icon, iconButton } from "../core/dom.js";
import { language, say } from "../core/words.js";
import { loadGuide } from "./content.js";
import { articlesOf } from "./pages.js";

/** @type {Map<string, HTMLElement> | undefined} */
let articles;
/** @type {Panel | undefined} */
let panel;

/**
 * @param {string} place a page, and perhaps a heading, as in `printing#cut`
 * @param {HTMLElement} opener gets the focus back
 */
export async function openGuide(place, opener) {
  panel ??= new Panel();
  panel.opener = opener;
  document.body.append(panel.element);
  panel.closer.focus(); // so that Escape works while the pages load
  try {
    articles ??= await articlesOf(await loadGuide());
  } catch {
    return panel.showFailure();
  }
  panel.show(place);
}

class Panel {
  /** @type {HTMLElement | undefined} */
  opener;
  tabs = h("nav", { lang: "en", "aria-labelledby": "guide-title" });
  page = h("div.guide-page", { tabindex: 0, role: "group", "aria-labelledby": "guide-title" });
  closer = iconButton("close", say("Close"), () => this.close());
  element = h(
    "aside.guide",
    {
      "aria-labelledby": "guide-title",
      onclick: (/** @type {MouseEvent} */ event) => this.onClick(event),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.onKey(event),
    },
    h(
      "header",
      {},
      h("b", { id: "guide-title" }, say("Help")),
      language !== "en" && h("small", {}, say("This guide is in English, and names the English buttons.")),
      this.closer,
    ),
    this.tabs,
    this.page,
  );

  /** @param {string} place */
  show(place) {
    const [name, anchor] = place.split("#");
    const article = articles?.get(name);
    if (!articles || !article) return;
    const tabs = [...articles].map(([each, { firstElementChild: title }]) =>
      h("button", { type: "button", "data-place": each, "aria-current": each === name && "page" }, title?.textContent),
    );
    const onPaper = h("button", { type: "button", onclick: () => print() }, icon("print"), say("Print this help page"));
    fill(this.tabs, tabs);
    fill(this.page, article, h("footer", {}, onPaper));
    this.element.dataset.page = name;
    /** @type {HTMLElement | null} */
    const heading = article.querySelector(anchor ? `[data-anchor="${anchor}"]` : "h1");
    this.page.scrollTop = 0;
    if (anchor) heading?.scrollIntoView();
    heading?.focus({ preventScroll: true });
  }

  showFailure() {
    fill(this.page, h("p", { role: "alert" }, say("The guide cannot be opened. Start chefdeck again.")));
  }

  close() {
    this.element.remove();
    /** @type {HTMLElement | null | undefined} */
    const next = this.opener?.isConnected ? this.opener : document.querySelector(".guide-link");
    next?.focus({ preventScroll: true });
  }

  /** @param {MouseEvent} event */
  onClick({ target }) {
    if (target instanceof HTMLElement && target.dataset.place) this.show(target.dataset.place);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (event.key === "Escape") this.close();
    if (event.key.toLowerCase() === "p") event.stopPropagation(); // here Ctrl+P prints the guide, and not the deck
  }
}
