// What chefdeck/pictures/with_browser.py calls. A browser decodes only while Python is not running, so a picture that
// is not ready gets no answer: the request ends, `catchUp` decodes, and the request is made again.

import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { unpacked } from "../unpack.js";
import { asBitmap, asPng, cutOut, packed } from "./bitmaps.js";
import { headOf } from "./heads.js";

/** @import { FromWorker, Parts, Unfit } from "../messages.js" */
/** @import { Cut } from "./bitmaps.js" */
/** @typedef {{most: number, png: boolean, limits: Record<string, number>}} Wish `limits` are pixels, by format. */

const REMEMBERED = 1000;
const FAMILIES = ["defaultFont", "serif", "sansSerif", "cursive", "fantasy", "monospace"];

export class Pictures {
  /** @type {Map<string, object>} */
  #decoded = new Map();
  /** @type {[Uint8Array<ArrayBuffer>, Wish] | undefined} */
  #wanted;
  /** @type {Map<string, [Uint8Array<ArrayBuffer>, Cut]>} */
  #wantedCuts = new Map();
  /** @type {Map<string, Unfit>} */
  #unfit = new Map();
  #drawn = new Set();
  #hasResvg = false;
  #parts;
  #tell;

  /**
   * @param {Parts} parts
   * @param {(message: FromWorker) => void} tell Only the page can stop a drawing that takes too long.
   */
  constructor(parts, tell) {
    this.#parts = parts;
    this.#tell = tell;
  }

  /** @param {Map<string, Unfit>} unfit */
  begin(unfit) {
    this.#unfit = unfit;
    if (this.#decoded.size > REMEMBERED) this.#decoded.clear();
  }

  /**
   * @param {Uint8Array<ArrayBuffer>} data
   * @param {string} json A Wish
   */
  bitmap(data, json) {
    const wish = JSON.parse(json);
    const found = this.#decoded.get(keyOf(data, wish));
    this.#wanted = found ? undefined : [data, wish];
    return found;
  }

  /**
   * @param {Uint8Array<ArrayBuffer>} colour
   * @param {string} json A Cut
   */
  cut(colour, json) {
    const cut = JSON.parse(json);
    const key = keyOf(colour, cut);
    if (!this.#decoded.has(key)) this.#wantedCuts.set(key, [colour, cut]);
    return this.#decoded.get(key);
  }

  /**
   * @param {string} svg
   * @param {Uint8Array[]} fontBuffers
   * @param {string} json
   */
  svg(svg, fontBuffers, json) {
    const { name, pixels, font, seconds } = JSON.parse(json);
    if (this.#unfit.has(name)) return { fault: this.#unfit.get(name) };
    if (!this.#hasResvg) return undefined;
    // As at the command, only the first drawing is timed: what has passed the validator must print.
    if (!this.#drawn.has(name)) this.#tell({ kind: "drawing", svg: name, seconds });
    const families = Object.fromEntries(FAMILIES.map((family) => [`${family}Family`, font]));
    try {
      const drawn = drawSvg(svg, pixels, { font: { fontBuffers, ...families }, dpi: 96, languages: ["en"] });
      this.#drawn.add(name);
      this.#tell({ kind: "drawn" });
      return drawn;
    } catch {
      this.#tell({ kind: "undrawable", svg: name }); // resvg's memory may be in any state, so this worker must go
      return { fault: "undrawable" };
    }
  }

  /** @param {Iterable<Uint8Array<ArrayBuffer>>} others Files that Python has read, and so is likely to ask about. */
  async catchUp(others) {
    if (this.#wantedCuts.size) {
      const cuts = [...this.#wantedCuts];
      this.#wantedCuts.clear();
      for (const [key, [colour, cut]] of cuts) this.#decoded.set(key, await cutOut(colour, cut));
      return;
    }
    if (!this.#wanted) {
      await initWasm(await (await unpacked(this.#parts.get("resvg"))).arrayBuffer());
      this.#hasResvg = true;
      return;
    }
    const [asked, wish] = this.#wanted;
    this.#wanted = undefined;
    for (const data of [asked, ...(wish.png ? [] : [...others].filter(headOf))]) {
      const key = keyOf(data, wish);
      if (!this.#decoded.has(key)) this.#decoded.set(key, await decode(data, wish));
    }
  }
}

/**
 * @param {Uint8Array<ArrayBuffer>} data
 * @param {Wish} wish
 */
async function decode(data, { most, png, limits }) {
  const head = headOf(data);
  if (head && head.pixels > limits[head.format]) return { fault: "large", limit: limits[head.format] };
  if (!head?.whole) return { fault: "damaged" };
  const image = await createImageBitmap(new Blob([data])).catch(() => undefined);
  if (!image) return { fault: "damaged" };
  return (png ? asPng(image, most) : asBitmap(image, most, head.format === "JPEG")).finally(() => image.close());
}

/**
 * @param {string} svg
 * @param {number} pixels On its longer side
 * @param {import("@resvg/resvg-wasm").ResvgRenderOptions} options
 */
function drawSvg(svg, pixels, options) {
  let tree = new Resvg(svg, options);
  if (Math.max(tree.width, tree.height) !== pixels) {
    const mode = tree.width > tree.height ? "width" : "height";
    tree.free();
    tree = new Resvg(svg, { ...options, fitTo: { mode, value: pixels } });
  }
  const image = tree.render();
  const rgba = new Uint8ClampedArray(image.pixels);
  for (let at = 0; at < rgba.length; at += 4) {
    const alpha = rgba[at + 3]; // resvg has multiplied each colour by it
    if (alpha % 255) for (let each = at; each < at + 3; each++) rgba[each] = (rgba[each] * 255) / alpha;
  }
  const bitmap = packed(rgba, image.width, image.height);
  image.free();
  tree.free();
  return bitmap;
}

/**
 * Two hashes, FNV-1a and djb2: the browser's own digests cannot be had without waiting.
 * @param {Uint8Array} data
 * @param {Wish | Cut} wish
 */
function keyOf(data, wish) {
  let [first, second] = [0x811c9dc5, 5381];
  for (let at = 0; at < data.length; at++) {
    first = Math.imul(first ^ data[at], 0x01000193);
    second = (Math.imul(second, 33) + data[at]) | 0;
  }
  return [data.length, first, second, JSON.stringify(wish)].join();
}
