// Keeps what is typed: in the deck's file or, while that cannot be done, in the browser.

import { h } from "../core/dom.js";
import { Saver } from "../core/saver.js";
import { Stash } from "../core/stash.js";
import { same } from "../core/values.js";
import { say } from "../core/words.js";
import { openDialog } from "./dialog.js";
import { showStatus } from "./status.js";
import { clearToast, toast } from "./toast.js";
import { mountVersions } from "./versions.js";

/**
 * Returns a function that saves at once.
 * @param {import("../core/store.js").Store} store
 * @param {any} state the file's, as the page last read it
 * @param {import("../core/router.js").Visit} visit
 * @returns {() => void}
 */
export function keepSaved(store, state, { signal, beforeLeaving }) {
  /** @type {any} */
  const saver = new Saver(store, state, report);
  const stash = new Stash(state.path, report, signal);
  const keepWork = () =>
    stash.keep({ base: saver.base, sent: saver.sent, deck: store.deck, stopped: saver.trouble === "stopped" });
  const isAtRisk = () => saver.unsaved && stash.handedOver !== store.deck;

  function report() {
    if (signal.aborted) return;
    if (!saver.unsaved) stash.clear();
    setTimeout(pickUpWork);
    const stashed = Boolean(saver.trouble && isAtRisk() && keepWork());
    const hasSuccessor = stash.openedElsewhere > saver.reached;
    showStatus(saver, state, { stashed, hasSuccessor, handedOver: stash.handedOver === store.deck });
  }

  /** Several tabs may have left work behind. Each is joined to the file once the one before it is saved. */
  function pickUpWork() {
    const work = !signal.aborted && !saver.unsaved && !saver.trouble && stash.take(store.deck, tellOfDamage);
    if (!work) return;
    const before = store.deck;
    saver.recover(work);
    if (same(store.deck, before)) clearToast();
    else toast(say("Picked up the changes that were not saved last time."));
  }

  /**
   * The tab is going out of sight, perhaps for good.
   * @param {Event} event
   */
  function hide(event) {
    if (!isAtRisk()) return;
    keepWork();
    saver.sync();
    if (event.type === "beforeunload") event.preventDefault();
  }

  store.listen((/** @type {any} */ { before, outside }) => {
    if (!outside) return clearToast();
    if (same(before, store.deck)) return;
    toast(say("Changed by another tab or program."), () => store.change(before), { stays: true });
  });
  beforeLeaving(async () => {
    if (isAtRisk()) await saver.flush();
    return !isAtRisk() || confirmLeaving(Boolean(keepWork()));
  });
  addEventListener("beforeunload", hide, { signal });
  addEventListener("pagehide", hide, { signal });
  addEventListener("focus", saver.sync, { signal });
  document.addEventListener("visibilitychange", hide, { signal });
  mountVersions(store, saver);
  report();
  return saver.sync;
}

/** In a dialog, since the first keystroke would clear a toast. One is enough for several records. */
export function tellOfDamage() {
  if (document.querySelector("dialog.damaged-work")) return;
  const words = say(
    "This browser had kept changes that were never saved, but its copy of them is damaged. Check whether your latest work is here, and type again what is missing.",
  );
  const onward = h("button.primary", { autofocus: true, onclick: () => dialog.close() }, say("Check the deck"));
  const dialog = openDialog(
    say("Some unsaved changes could not be read"),
    h("p", {}, words),
    h("div.actions", {}, onward),
  );
  dialog.classList.add("damaged-work");
}

/**
 * @param {boolean} isKept whether the browser holds the changes
 * @returns {Promise<boolean>}
 */
export function confirmLeaving(isKept) {
  const words = isKept
    ? say("This browser keeps them until you open the deck again. Until then, they will not be printed.")
    : say("They are only on this page. The message at the top says what to do.");
  const leave = isKept && h("button", { onclick: () => dialog.close("leave") }, say("Leave for now"));
  const stay = h("button.primary", { autofocus: true, onclick: () => dialog.close() }, say("Stay here"));
  const dialog = openDialog(
    say("Your latest changes are not saved"),
    h("p", {}, words),
    h("div.actions", {}, leave, stay),
  );
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "leave")));
}
