// Says beforehand what is at risk, over whatever screen shows.

import { h, icon, refill } from "../../chefdeck/editor/static/core/dom.js";
import { listed, say } from "../../chefdeck/editor/static/core/words.js";
import { hasCopy, isHidden } from "./copies.js";
import { openFileList } from "./file-list.js";
import { folder } from "./folder.js";
import { isWhole } from "./parts.js";

const NEARLY_FULL = 0.9;
const MOST_NAMED = 5;

const banner = h("div", { id: "risk", role: "alert" });
const known = { isCutShort: false, isNearlyFull: false, hasAsked: false };
document.body.prepend(banner);

function risk() {
  const download = say("What you write is only on this page: download a copy before you close it.");
  if (known.isCutShort) return [say("This copy of chefdeck.html is not whole."), say("Download it or copy it again.")];
  if (folder.trouble === "full") return [say("The browser has no room left for your decks."), download];
  if (folder.trouble === "newer")
    return [say("Your decks belong to a newer chefdeck.html, and are left as they are. Open that one."), download];
  if (folder.trouble) return [say("This browser will not keep your decks."), download];
  const damaged = [...folder.now].filter(([path, { isDamaged }]) => isDamaged && !isHidden(path)).map(([path]) => path);
  if (damaged.length)
    return [
      say("The browser can no longer read {names}.", { names: listed(damaged.slice(0, MOST_NAMED)) }),
      say("Your other files are unharmed. Open your own copy, if you have one."),
    ];
  if (known.isNearlyFull)
    return [say("The browser's room for your decks is nearly used up."), say("Remove files that you do not need.")];
  return undefined;
}

function draw() {
  const words = risk();
  refill(banner, words, () => {
    if (!words) return [];
    const files = h("button", { type: "button", onclick: () => openFileList() }, say("Files in this browser"));
    const text = h("div", {}, h("strong", {}, words[0]), " ", words[1]);
    return h("div.banner", {}, icon("warning"), text, !known.isCutShort && files);
  });
}

async function onChange() {
  draw();
  // Some browsers ask the user, so this waits until there is a deck to keep.
  if (!known.hasAsked && [...folder.now.keys()].some((path) => !isHidden(path))) {
    known.hasAsked = true;
    navigator.storage?.persist?.().catch(() => {});
  }
  const { usage = 0, quota = Infinity } = (await navigator.storage?.estimate?.().catch(() => undefined)) ?? {};
  known.isNearlyFull = usage > NEARLY_FULL * quota;
  draw();
}

folder.addEventListener("change", onChange);
folder.files();
isWhole.then((whole) => {
  known.isCutShort = !whole;
  draw();
});
addEventListener("focus", () => folder.files());
addEventListener("beforeunload", (event) => {
  const isAtRisk = (/** @type {string} */ path) => !isHidden(path) && folder.now.has(path) && !hasCopy(path);
  if ([...folder.unkept.keys()].some(isAtRisk)) event.preventDefault();
});
