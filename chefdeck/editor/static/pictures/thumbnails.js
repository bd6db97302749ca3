// Small copies of pictures, as they print. Those that are wanted together come in one request.

import { ask, blobOf, problemsOf } from "../core/server.js";

/** @typedef {{address: string, fills: boolean}} Thumbnail `fills` if its frame may cut it */

const LOADING = 60_000; // milliseconds that an image may yet take to read an address

/** @type {Map<string, Promise<Thumbnail | undefined>>} */
const known = new Map();
/** @type {{pictures: string[], answer: Promise<any[]>} | undefined} */
let batch;

/**
 * Undefined for a picture that cannot be printed.
 * @param {string} picture
 */
function thumbnailOf(picture) {
  const thumbnail = known.get(picture) ?? fetched(picture);
  known.set(picture, thumbnail);
  return thumbnail;
}

/** @param {string} picture */
async function fetched(picture) {
  batch ??= { pictures: [], answer: Promise.resolve().then(askForBatch) };
  const index = batch.pictures.push(picture) - 1;
  const found = (await batch.answer)[index];
  return found ? { address: URL.createObjectURL(blobOf(found)), fills: found.fills } : undefined;
}

function askForBatch() {
  const pictures = batch?.pictures;
  batch = undefined;
  return ask("thumbnails", { pictures }).catch((error) => {
    forgetThumbnails(pictures);
    problemsOf(error); // the saver is the one that tells the author
    return [];
  });
}

/**
 * A file may have been mended or replaced since.
 * @param {string[]} [pictures]
 */
export function forgetThumbnails(pictures = [...known.keys()]) {
  const release = (/** @type {Thumbnail | undefined} */ old) =>
    old && setTimeout(URL.revokeObjectURL, LOADING, old.address);
  for (const picture of pictures) {
    known.get(picture)?.then(release, () => {});
    known.delete(picture);
  }
}

/**
 * Resolves to its thumbnail once that is in the image, unless another has been asked for meanwhile.
 * @param {HTMLImageElement} image
 * @param {string} picture
 * @param {number[]} [focus]
 */
export async function showThumbnail(image, picture, [across, down] = [50, 50]) {
  if (image.dataset.shows !== picture) image.hidden = true;
  image.dataset.shows = picture;
  image.style.objectPosition = `${across}% ${down}%`;
  const thumbnail = picture ? await thumbnailOf(picture) : undefined;
  if (image.dataset.shows !== picture) return undefined;
  image.hidden = !thumbnail;
  image.classList.toggle("fills", Boolean(thumbnail?.fills));
  if (thumbnail && image.src !== thumbnail.address) image.src = thumbnail.address;
  return thumbnail;
}
