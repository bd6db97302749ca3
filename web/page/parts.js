// The parts that follow this script in the file, taken up as the browser reads them.

/** @type {import("../messages.js").Parts} */
export const parts = new Map();
const LOOK = 10; // milliseconds

/** Each is moved into a Blob, which the workers share without a copy. */
function gather() {
  const elements = [...document.querySelectorAll("script[data-part]")];
  if (elements.at(-1)?.getAttribute("data-part") !== "end") elements.pop(); // still being read, or cut short
  for (const element of elements) {
    parts.set(element.getAttribute("data-part") ?? "", new Blob([element.textContent ?? ""]));
    element.remove();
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
export const canWork = canStart.then(() => arrival("packages"));
export const hasGuide = canWork.then(() => arrival("guide"));
export const isWhole = canWork.then(() => arrival("end"));
