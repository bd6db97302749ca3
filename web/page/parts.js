// The parts that follow this script in the file, taken up as the browser reads them.

/** @type {import("../messages.js").Parts} */
export const parts = new Map();
const LOOK = 10; // milliseconds
const PART = /^part (.+?)\t/; // how its comment starts

/** Each is moved into a Blob, which the workers share without a copy. */
function gather() {
  for (const comment of [...document.body.childNodes].filter((node) => node instanceof Comment)) {
    const [head, name] = PART.exec(comment.data) ?? [];
    if (!head || (name !== "end" && !comment.nextSibling)) continue; // the last may have been cut short
    parts.set(name, new Blob([comment.data.slice(head.length)]));
    comment.remove();
  }
}

/**
 * Whether the file has this part, as soon as that is known.
 * @param {string} name
 */
async function arrival(name) {
  for (;;) {
    const isRead = document.readyState !== "loading";
    gather();
    if (isRead || parts.has(name)) return parts.has(name);
    await new Promise((wake) => setTimeout(wake, LOOK));
  }
}

export const canStart = arrival("pyodide-lock.json");
export const hasGuide = canStart.then(() => arrival("guide"));
export const canWork = canStart.then(() => arrival("packages"));
export const isWhole = canWork.then(() => arrival("end"));
