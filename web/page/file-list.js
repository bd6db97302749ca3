// All that the browser keeps, to download or to remove. On a disk, a file manager would do this.

import { fill, h } from "../../chefdeck/editor/static/core/dom.js";
import { say } from "../../chefdeck/editor/static/core/words.js";
import { openDialog } from "../../chefdeck/editor/static/parts/dialog.js";
import { downloadCopy, downloadEverything, hasCopy, isHidden } from "./copies.js";
import { folder } from "./folder.js";
import { confirmed } from "./question.js";

/** @param {() => void} [onRemoved] */
export async function openFileList(onRemoved) {
  const list = h("div.scrolls", { tabindex: 0, role: "group", "aria-label": say("Files") });
  const everything = h("button.primary", { type: "button", onclick: downloadEverything }, say("Download them all"));

  async function draw() {
    const paths = [...(await folder.files()).keys()].filter((path) => !isHidden(path)).sort();
    everything.disabled = !paths.length;
    fill(list, paths.length ? h("table.kept-files", {}, paths.map(row)) : h("p", {}, say("There are none yet.")));
  }

  /** @param {string} path */
  function row(path) {
    const name = { name: path };
    const bytes = withItsRecords(path).reduce((sum, each) => sum + (folder.now.get(each)?.blob.size ?? 0), 0);
    const onRemove = async () => {
      if (!(await remove(path))) return;
      await draw();
      list.focus();
      onRemoved?.();
    };
    const copy = { type: "button", "aria-label": say("Download {name}", name), onclick: () => downloadCopy(path) };
    const isDamaged = folder.now.get(path)?.isDamaged;
    const removal = { type: "button", "aria-label": say("Remove {name}", name), onclick: onRemove };
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, path),
      h("td", {}, say("{size} kB", { size: Math.ceil(bytes / 1000) })),
      h("td", {}, !isDamaged && h("button.plain", copy, say("Download")), h("button.plain", removal, say("Remove"))),
    );
  }

  await draw();
  openDialog(say("Files in this browser"), list, h("div.actions", {}, everything));
}

/**
 * A deck's earlier versions and print records are where chefdeck/editor/open_deck.py puts them.
 * @param {string} path
 */
function withItsRecords(path) {
  return [...folder.now.keys()].filter((each) => each === path || each.startsWith(`.chefdeck/decks/${path}/`));
}

/** @param {string} path */
async function remove(path) {
  const seen = await folder.files();
  const words = hasCopy(path)
    ? say("Any earlier versions go with it. Your own copy of it is up to date, and stays.")
    : say("You have no copy of it as it is now, and any earlier versions go with it. This cannot be undone.");
  if (!(await confirmed(say("Remove {name}?", { name: path }), words, say("Remove"), say("Keep it")))) return false;
  return folder.write(new Map(withItsRecords(path).map((each) => [each, null])), seen);
}
