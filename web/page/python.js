// One worker with Python in it. It takes requests in turn, and is replaced when it crashes or is stopped.

import { unpacked } from "../unpack.js";
import { canStart, canWork, isWhole, parts } from "./parts.js";

/** @import { Changes, Entry, FromWorker, ToWorker, Unfit } from "../messages.js" */
/** @import { Folder } from "./folder.js" */
/** @import { Watching } from "../../chefdeck/editor/static/core/carrier.js" */
/** @typedef {{reply: string, changes: Changes, memory: number}} Outcome */

const GRACE = 1500; // milliseconds for stopped work to end by itself, which is quicker than starting Python again
const LULL = 200; // milliseconds without a request
const MOST_MEMORY = 600 * 2 ** 20; // WebAssembly never gives memory back, so a worker that has grown past this goes

/** @type {Map<string, Unfit>} The SVGs that have stopped a worker, and are not drawn again. */
const unfit = new Map();

// From file://, Chromium takes a module worker only from a data: address. In WebKit, such a worker can read no Blob.
const address = canStart.then(async () => {
  const code = await (await unpacked(parts.get("worker"))).text();
  if (navigator.vendor.startsWith("Apple")) return URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  return `data:text/javascript;charset=utf-8,${code.replace(/[%#\t\r\n]/g, encodeURIComponent)}`;
});

export class Crashed extends Error {}
export class CutShort extends Error {}
class MetUnfitSvg extends Error {}

export class Python {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {Map<string, string>} The stamp of each file in the worker's copy of the folder. */
  #stamps = new Map();
  /** @type {((message: FromWorker) => void) | undefined} */
  #listener;
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();
  #folder;

  /** @param {Folder} folder */
  constructor(folder) {
    this.#folder = folder;
  }

  get isStarted() {
    return Boolean(this.#worker);
  }

  /** Resolves once it has had nothing to do for a moment. */
  async lull() {
    for (let turn; turn !== this.#turn; ) {
      turn = this.#turn;
      await turn;
      await new Promise((wake) => setTimeout(wake, LULL));
    }
  }

  start() {
    if (!this.#worker) {
      this.#worker = this.#launch();
      this.#worker.catch(() => {}); // the next request is the one that tells the author
    }
    return this.#worker;
  }

  /**
   * The answer comes once the files that the request wrote are in the store.
   * @param {string} name
   * @param {string} body
   * @param {Watching} watch
   * @returns {Promise<string>}
   */
  ask(name, body, watch = {}) {
    const answer = this.#turn.then(() => this.#answer(name, body, watch));
    this.#turn = answer.catch(() => {});
    return new Promise((resolve, reject) => {
      const stop = () => reject(watch.signal?.reason); // even while it waits its turn
      watch.signal?.addEventListener("abort", stop);
      // A screen's signal lasts long, and its listeners would keep every reply in memory.
      answer.then(resolve, reject).then(() => watch.signal?.removeEventListener("abort", stop));
    });
  }

  /**
   * @param {string} name
   * @param {string} body
   * @param {Watching} watch
   */
  async #answer(name, body, watch) {
    for (let crashes = 0; ; ) {
      const launch = this.start();
      const worker = await launch;
      const files = await this.#folder.files();
      watch.signal?.throwIfAborted();
      try {
        if (this.#worker !== launch) throw new Crashed(); // as it started
        const { reply, changes, memory } = await this.#run(worker, name, body, files, watch);
        for (const path of changes.keys()) this.#stamps.set(path, ""); // only the store can say what it now is
        if (memory > MOST_MEMORY) this.#end();
        if (watch.signal?.aborted) return reply; // no one has it, so what it wrote is dropped
        if (await this.#folder.write(changes, files)) return reply;
        // Another tab or worker was quicker with one of those files. Python will find that out for itself.
      } catch (fault) {
        this.#end(); // and with it whatever it had half written
        const tryAgain = fault instanceof MetUnfitSvg || (fault instanceof Crashed && ++crashes < 2);
        if (!tryAgain) throw fault;
        if (!(await isWhole)) throw new CutShort(); // it may have wanted a part that the browser had yet to read
      }
    }
  }

  /**
   * @param {Worker} worker
   * @param {string} name
   * @param {string} body
   * @param {Map<string, Entry>} files
   * @param {Watching} watch
   * @returns {Promise<Outcome>}
   */
  #run(worker, name, body, files, { signal, onProgress }) {
    let timer = 0;
    const over = new AbortController();
    /** @type {Promise<Outcome>} */
    const outcome = new Promise((resolve, reject) => {
      const refuse = (/** @type {string} */ svg, /** @type {Unfit} */ why) => {
        unfit.set(svg, why);
        reject(new MetUnfitSvg());
      };
      signal?.addEventListener("abort", () => setTimeout(reject, GRACE, signal.reason), { signal: over.signal });
      this.#listener = (message) => {
        if (message.kind === "answer") resolve(message);
        if (message.kind === "crashed") reject(new Crashed(message.why));
        if (message.kind === "progress") onProgress?.(message.done, message.total);
        if (message.kind === "undrawable") refuse(message.svg, "undrawable");
        if (message.kind === "drawing") timer = setTimeout(refuse, message.seconds * 1000, message.svg, "slow");
        if (message.kind === "drawn") clearTimeout(timer);
      };
      send(worker, { kind: "ask", name, body, files: this.#newsOf(files), unfit });
    });
    return outcome.finally(() => {
      clearTimeout(timer);
      over.abort();
    });
  }

  /** @param {Map<string, Entry>} files */
  #newsOf(files) {
    /** @type {Map<string, Entry | null>} */
    const news = new Map([...files].filter(([path, entry]) => this.#stamps.get(path) !== stampOf(entry)));
    for (const path of this.#stamps.keys()) if (!files.has(path)) news.set(path, null);
    this.#stamps = new Map([...files].map(([path, entry]) => [path, stampOf(entry)]));
    return news;
  }

  async #launch() {
    if (!(await canStart)) throw new CutShort();
    const worker = new Worker(await address, { type: "module" });
    const hear = (/** @type {FromWorker} */ message) => {
      if (message.kind === "crashed") {
        console.error(message.why);
        if (message.tooOld && !document.getElementById("too-old")) dispatchEvent(new Event("chefdeck-too-old"));
        this.#end();
      }
      this.#listener?.(message);
    };
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = ({ message }) => hear({ kind: "crashed", why: message });
    worker.onmessageerror = () => hear({ kind: "crashed", why: "A reply could not be read." });
    send(worker, { kind: "start", parts });
    if (!(await canWork)) throw new CutShort();
    send(worker, { kind: "packages", parts });
    isWhole.then(() => send(worker, { kind: "rest", parts }));
    return worker;
  }

  #end() {
    this.#worker?.then((worker) => {
      worker.onmessage = worker.onmessageerror = worker.onerror = null;
      worker.terminate();
    });
    this.#worker = undefined;
    this.#stamps = new Map();
  }
}

/** A file that could not be read is sent again once it can. @param {Entry} entry */
const stampOf = ({ stamp, isDamaged }) => (isDamaged ? "damaged" : stamp);

/**
 * @param {Worker} worker
 * @param {ToWorker} message
 */
const send = (worker, message) => worker.postMessage(message);
