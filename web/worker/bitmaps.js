// From a decoded picture to what a PDF holds, as chefdeck/pictures/with_pillow.py does it.

import { unzlibSync, zlibSync } from "fflate";

/**
 * A packed bitmap's size and kind, and the square of it to keep: see `Cut` in chefdeck/model/pictures.py.
 * @typedef {{jpeg: boolean} & Record<"width" | "height" | "left" | "top" | "side" | "radius" | "margin", number>} Cut
 */

const NEARLY_WHITE = 245;
const LARGEST_CANVAS = 4096; // Safari's, on a side

/**
 * @param {ImageBitmap} image
 * @param {number} most Pixels on its longer side
 * @param {boolean} photo It came as a JPEG, and so loses nothing that matters as one
 */
export async function asBitmap(image, most, photo) {
  if (!canReadPixels()) return { fault: "hidden" };
  const context = shrunk(image, most);
  const { data, width, height } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  if (!photo) return packed(data, width, height);
  return { width, height, colour: await encoded(context, "image/jpeg"), jpeg: true, blank: isBlank(data) };
}

/**
 * @param {ImageBitmap} image
 * @param {number} most
 */
export async function asPng(image, most) {
  if (!canReadPixels()) return { fault: "hidden" };
  return { width: image.width, height: image.height, png: await encoded(shrunk(image, most), "image/png") };
}

/**
 * As a JPEG, and also deflated unless it was a JPEG already.
 * @param {Uint8Array<ArrayBuffer>} colour
 * @param {Cut} cut
 */
export async function cutOut(colour, { jpeg, width, height, left, top, side, radius, margin }) {
  const whole = await createImageBitmap(jpeg ? new Blob([colour]) : inflated(colour, width, height));
  const context = newContext(side, side);
  context.fillStyle = "white";
  context.fillRect(0, 0, side, side);
  context.roundRect(-margin, -margin, side + 2 * margin, side + 2 * margin, radius + margin);
  context.clip();
  context.drawImage(whole, -left, -top);
  whole.close();
  const deflated = jpeg ? undefined : packed(context.getImageData(0, 0, side, side).data, side, side).colour;
  return { jpeg: await encoded(context, "image/jpeg"), deflated };
}

/**
 * @param {Uint8Array} colour
 * @param {number} width
 * @param {number} height
 */
function inflated(colour, width, height) {
  const rgb = unzlibSync(colour);
  const rgba = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    for (let each = 0; each < 3; each++) rgba[4 * pixel + each] = rgb[3 * pixel + each];
  }
  return new ImageData(rgba, width, height);
}

/**
 * @param {Uint8ClampedArray} rgba
 * @param {number} width
 * @param {number} height
 */
export function packed(rgba, width, height) {
  // Viewers blend neighbouring pixels before they mask them, so black under the clear ones would leave a dark rim.
  const colour = new Uint8Array(3 * width * height).fill(255);
  const alpha = new Uint8Array(width * height);
  for (let pixel = 0; pixel < alpha.length; pixel++) {
    alpha[pixel] = rgba[4 * pixel + 3];
    if (alpha[pixel]) for (let each = 0; each < 3; each++) colour[3 * pixel + each] = rgba[4 * pixel + each];
  }
  const mask = alpha.some((level) => level < 255) ? zlibSync(alpha) : undefined;
  return { width, height, colour: zlibSync(colour), alpha: mask, blank: isBlank(rgba) };
}

/** @param {Uint8ClampedArray} rgba */
function isBlank(rgba) {
  const onWhite = (/** @type {number} */ level, /** @type {number} */ alpha) => 255 - ((255 - level) * alpha) / 255;
  return rgba.every((level, at) => at % 4 === 3 || onWhite(level, rgba[at | 3]) >= NEARLY_WHITE);
}

/**
 * By halves, since some browsers would skip pixels in one long step.
 * @param {ImageBitmap} image
 * @param {number} most
 */
function shrunk(image, most) {
  const longer = Math.max(image.width, image.height);
  const wanted = Math.min(most, longer);
  /** @type {ImageBitmap | OffscreenCanvas} */
  let source = image;
  for (let side = longer; ; ) {
    side = Math.max(wanted, Math.min(Math.ceil(side / 2), LARGEST_CANVAS));
    const [width, height] = [image.width, image.height].map((each) => Math.max(1, Math.round((each * side) / longer)));
    const context = newContext(width, height);
    context.imageSmoothingQuality = "high";
    context.drawImage(source, 0, 0, width, height);
    if (side === wanted) return context;
    source = context.canvas;
  }
}

/** A browser that guards against being recognised may give noise in place of a canvas's pixels. */
function canReadPixels() {
  const context = newContext(4, 4);
  context.fillStyle = "#808080";
  context.fillRect(0, 0, 4, 4);
  return context.getImageData(0, 0, 4, 4).data.every((level, at) => at % 4 === 3 || Math.abs(level - 128) < 8);
}

/**
 * @param {number} width
 * @param {number} height
 */
function newContext(width, height) {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  return /** @type {OffscreenCanvasRenderingContext2D} */ (context);
}

/**
 * @param {OffscreenCanvasRenderingContext2D} context
 * @param {string} type
 */
async function encoded({ canvas }, type) {
  return new Uint8Array(await (await canvas.convertToBlob({ type, quality: 0.95 })).arrayBuffer());
}
