// A part of the file is deflated, and then spelt in letters: see `_spelt` in parts.py.

const UNFIT = "\0\t\n\v\f\r\x1a\x1b\x1c<>";
const LETTERS = [...Array(127).keys()].filter((code) => !UNFIT.includes(String.fromCharCode(code)));
const BASE = LETTERS.length;
const DIGITS = Uint8Array.from(Array(128).keys(), (code) => LETTERS.indexOf(code));

/** @param {ArrayBuffer} spelt */
export function deflated(spelt) {
  const letters = new Uint8Array(spelt);
  const bytes = new Uint8Array(((letters.length - 1) / 7) * 6);
  const view = new DataView(bytes.buffer);
  for (let from = 1, to = 0; from < letters.length; from += 7, to += 6) {
    let value = 0;
    for (let index = from; index < from + 7; index++) value = value * BASE + DIGITS[letters[index]];
    view.setUint16(to, value / 2 ** 32);
    view.setUint32(to + 2, value); // each keeps the bits that it has room for
  }
  return bytes.subarray(0, bytes.length - DIGITS[letters[0]]);
}

/** @param {Blob | undefined} part */
export async function unpacked(part, type = "") {
  if (!part) throw new Error("A part of chefdeck.html is missing.");
  const packed = new Response(deflated(await part.arrayBuffer())).body;
  return new Response(packed?.pipeThrough(new DecompressionStream("deflate")), { headers: { "content-type": type } });
}
