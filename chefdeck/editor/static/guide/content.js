// The guide's pages, from `chefdeck edit`.

/**
 * @typedef {object} Guide
 * @property {Record<string, string>} pages the HTML of each, in order, by its file's name without the ending
 * @property {Record<string, string>} pictures each WebP in base 64, by the address that the pages give it
 */

/** @returns {Promise<Guide>} */
export const loadGuide = async () => (await fetch("guide.json")).json();
