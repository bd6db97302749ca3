// A list from a word processor brings its numbers or bullets, which do not belong on cards.

const BULLET = /^[ \t]*[•◦▪*-][ \t]+(?=\S)/;
const NUMBER = /^[ \t]*(\d{1,3})[.)][ \t]+(?=\S)/;

/**
 * Only if every line has one, and the numbers count up: "1. Mai" may be how a question begins.
 * @param {string} text
 */
export function withoutListMarks(text) {
  const lines = text.split("\n");
  const written = lines.filter((line) => line.trim());
  const numbers = written.map((line) => Number(NUMBER.exec(line)?.[1]));
  const countsUp = numbers.every((number, index) => number === numbers[0] + index);
  const mark = countsUp ? NUMBER : BULLET;
  if (written.length < 2 || !written.every((line) => mark.test(line))) return text;
  return lines.map((line) => line.replace(mark, "")).join("\n");
}
