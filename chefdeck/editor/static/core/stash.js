// Unsaved work, kept by the browser until the deck is next opened.

import { asDeck, isCrazy } from "./deck-shape.js";

const QUIET = 1500; // milliseconds; work is taken from a stopped tab once the typing there has paused

export class Stash {
  #key;
  #waiting; // the keys that other pages had left when this one opened, the oldest first
  #kept; // the deck that is in the stash
  #stopped; // whether it is marked as the work of a page whose editor has stopped
  /** The deck that a newer page has taken over, and that this one need not guard any more. */
  handedOver = undefined;
  /** When another page last opened this deck. */
  openedElsewhere = 0;
  #taken; // what a newer page took, and so what any more work here starts from

  /** Pages learn of each other only through the browser's storage, which holds no address and no key. */
  constructor(path, onChange, signal) {
    const prefix = `chefdeck\n${path}\n`;
    this.#key = `${prefix}${Date.now()}-${Math.random()}`;
    this.#waiting = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix)).sort();
    const opened = `chefdeck opened\n${path}`;
    const timers = new Map();
    const onStorage = ({ key, oldValue, newValue }) => {
      if (key === null) this.#kept = undefined; // all has been cleared
      else if (key === opened) this.openedElsewhere = Date.now();
      else if (key === this.#key && newValue === null) {
        this.handedOver = this.#kept;
        this.#taken = attempt(() => asDeck(JSON.parse(oldValue).deck));
      } else if (key?.startsWith(prefix) && newValue?.startsWith('{"stopped":true')) {
        clearTimeout(timers.get(key));
        timers.set(
          key,
          setTimeout(() => this.#waiting.push(key) && onChange(), QUIET),
        );
      }
      onChange();
    };
    addEventListener("storage", onStorage, { signal });
    attempt(() => localStorage.setItem(opened, "now") ?? localStorage.removeItem(opened));
  }

  /** Whether the browser had room. */
  keep({ base, sent, deck, stopped = false }) {
    if (deck === this.#kept && stopped === this.#stopped) return true;
    const start = this.#taken && stopped ? { base: this.#taken } : { base, sent };
    return attempt(() => {
      localStorage.setItem(this.#key, JSON.stringify({ stopped, ...start, deck }));
      [this.#kept, this.#stopped] = [deck, stopped];
      return true;
    });
  }

  clear() {
    if (this.#kept) attempt(() => localStorage.removeItem(this.#key));
    this.#kept = this.#taken = undefined;
  }

  /**
   * The oldest work that another page left behind. It is this page's to keep from now on.
   * What cannot be joined to this deck is left where it is. `onDamaged` hears of each unreadable record once.
   */
  take(open, onDamaged) {
    for (let key = this.#waiting.shift(); key; key = this.#waiting.shift()) {
      const text = attempt(() => localStorage.getItem(key));
      const stored = attempt(() => JSON.parse(text));
      const deck = asDeck(stored?.deck);
      if (!deck && typeof text === "string" && isNews(key)) onDamaged();
      if (!deck || isCrazy(deck) !== isCrazy(open)) continue;
      // Without its base, both sides seem to have written everything, so nothing of either is dropped.
      const work = { base: asDeck(stored.base) ?? {}, sent: asDeck(stored.sent), deck };
      attempt(() => localStorage.removeItem(key));
      this.keep(work);
      return work;
    }
    return undefined;
  }
}

/** Whether this damaged record has not been told of yet. The end of its key outlasts a renaming of the deck. */
function isNews(key) {
  const told = `chefdeck damaged\n${key.split("\n").at(-1)}`;
  if (attempt(() => localStorage.getItem(told))) return false;
  attempt(() => localStorage.setItem(told, "told"));
  return true;
}

/** Storage may be full or switched off. */
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}
