// Makes an article of each of the guide's pages.

import { h } from "../core/dom.js";
import { blobOf } from "../core/server.js";

/**
 * By their names. The pictures are decoded first, so that none pushes a heading away once it has been scrolled to.
 * @param {import("./content.js").Guide} guide
 * @returns {Promise<Map<string, HTMLElement>>}
 */
export async function articlesOf({ pages, pictures }) {
  const articles = new Map(Object.entries(pages).map(([name, html]) => [name, articleOf(html, pictures)]));
  const images = [...articles.values()].flatMap((article) => [...article.querySelectorAll("img")]);
  await Promise.allSettled(images.map((image) => image.decode()));
  return articles;
}

/**
 * @param {string} html our own, and never a user's
 * @param {Record<string, string>} pictures
 * @returns {HTMLElement}
 */
function articleOf(html, pictures) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const { content } = template;
  for (const image of content.querySelectorAll("img")) {
    const data = pictures[image.getAttribute("src") ?? ""] ?? "";
    image.src = URL.createObjectURL(blobOf({ data, type: "image/webp" }));
  }
  for (const heading of content.querySelectorAll("h1, h2")) {
    heading.setAttribute("tabindex", "-1");
    heading.setAttribute("data-anchor", anchorOf(heading.textContent ?? ""));
  }
  // An address would lead away from the screen, and the router owns what follows its #.
  for (const link of content.querySelectorAll("a")) {
    const place = link.getAttribute("href")?.replace(".md", "");
    link.replaceWith(h("button.guide-jump", { type: "button", "data-place": place }, link.textContent));
  }
  return h("article", { lang: "en" }, content);
}

/**
 * As a code host spells it, so that one link serves both.
 * @param {string} heading
 */
function anchorOf(heading) {
  const plain = heading.toLowerCase().replace(/[^\w -]/g, "");
  return plain.replaceAll(" ", "-");
}
