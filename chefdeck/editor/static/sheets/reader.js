// Has Python read a spreadsheet, and again after each choice. Choices may come faster than the readings do.

import { ask, Left, problemsOf } from "../core/server.js";
import { isRunOn, remedied, withUse } from "./reading.js";
import { dataOf } from "./sources.js";

/** @typedef {import("./reading.js").Options} Options */
/** @typedef {import("./reading.js").Reading} Reading */
/** @typedef {{deck: object, next_id: number}} Destination */
/**
 * @typedef {object} Watcher
 * @property {() => (done: number, total: number) => void} onStart gives what shows the progress
 * @property {() => void} onReading
 */

const PAUSE = 350; // in typing, before pasted text is read again

/** @returns {Reading} */
const nothing = () => ({ cells: null, problems: [], made: null });

export class SheetReader {
  /** @type {Options} */
  options;
  /** The latest, which may be of older options. */
  reading = nothing();
  /** @type {Promise<void>} */
  #work = Promise.resolve();
  /** @type {Promise<void>} */
  #choices = Promise.resolve();
  #stopper = new AbortController();
  #isClosed = false;
  /** @type {Destination | undefined} */
  #triedOn;

  /**
   * @param {import("./sources.js").Source} source
   * @param {(() => Destination) | undefined} destination
   * @param {Watcher} watcher
   */
  constructor(source, destination, watcher) {
    this.source = { ...source };
    this.options = source.tab ? { sheet: source.tab } : {};
    this.destination = destination;
    this.watcher = watcher;
  }

  /** @param {string} text */
  retype(text) {
    this.source.text = text;
    this.options = { ...this.options, without: [] }; // the rows may have moved
    this.read(PAUSE);
  }

  /** @param {string} sheet */
  chooseTab = (sheet) => this.#inTurn(() => ({ sheet }));

  /** @type {import("./reading.js").Amend} */
  amend = (change) => this.#inTurn(() => ({ ...this.options, ...change(this.options) }));

  /**
   * What the other columns are used for is known only once the earlier choices have been read.
   * @param {number} column
   * @param {string} use
   */
  chooseUse = (column, use) =>
    this.#inTurn(async () => {
      if (!isRunOn(this.options, column)) await this.#latest();
      return withUse(this.reading.cells, this.options, column, use);
    });

  /**
   * A remedy repeats the options that it was offered with, so it is the latest reading's that is taken.
   * @param {string} button
   */
  remedy = (button) =>
    this.#inTurn(async () => {
      await this.#latest();
      const offered = this.reading.problems.flatMap(({ remedies = [] }) => remedies);
      const found = offered.find((each) => each.button === button);
      return found && remedied(this.reading, this.options, found.options);
    });

  /** @param {() => Options | undefined | Promise<Options | undefined>} choose */
  #inTurn(choose) {
    const act = async () => {
      const options = await choose();
      if (!options) return;
      this.options = options;
      this.read();
    };
    this.#choices = this.#choices.then(act).catch(reportError);
  }

  async request() {
    return { name: this.source.name, data: await dataOf(this.source), options: this.options };
  }

  read(delay = 0) {
    this.#stopper.abort();
    if (this.#isClosed) return;
    this.#stopper = new AbortController();
    this.#work = this.#readAfter(delay, this.#stopper.signal);
  }

  close() {
    this.#isClosed = true;
    this.#stopper.abort();
  }

  /** @param {number} delay @param {AbortSignal} signal */
  async #readAfter(delay, signal) {
    const onProgress = this.watcher.onStart();
    await new Promise((wake) => setTimeout(wake, delay));
    let reading = nothing();
    try {
      const request = await this.request();
      if (signal.aborted) return;
      this.#triedOn = this.destination?.();
      if (this.source.text?.trim() !== "") {
        reading = await ask("read-sheet", { ...request, ...this.#triedOn }, { signal, onProgress });
      }
    } catch (error) {
      if (signal.aborted || error instanceof Left) return;
      reading.problems = problemsOf(error);
    }
    if (signal.aborted) return;
    this.reading = reading;
    this.watcher.onReading();
  }

  async #latest() {
    for (let work; work !== this.#work; ) {
      work = this.#work;
      await work;
    }
  }

  /** Waits for the reading of every choice, and reads again if the deck has been changed from outside since. */
  async upToDate() {
    for (let choices, work; choices !== this.#choices || work !== this.#work; ) {
      choices = this.#choices;
      await choices;
      work = this.#work;
      await work;
      const now = this.destination?.();
      const isStale = now?.deck !== this.#triedOn?.deck || now?.next_id !== this.#triedOn?.next_id;
      if (work === this.#work && isStale && this.reading.made) this.read();
    }
  }
}
