// Which languages the reader would like: the one chosen on the first screen, and then the browser's own.

const KEY = "chefdeck language";
const IN_ADDRESS = "language"; // for a browser that stores nothing

function stored() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** The dearest first, without their regions. */
export function wishedLanguages() {
  const chosen = new URLSearchParams(location.search).get(IN_ADDRESS) ?? stored();
  const isTag = chosen && /^[a-z]{2,3}(-[\w-]{1,30})?$/i.test(chosen);
  return [...(isTag ? [chosen] : []), ...navigator.languages].map((tag) => tag.split("-")[0].toLowerCase());
}

/**
 * Loads the page again, since its sentences are worded as its modules start.
 * @param {string} language
 */
export function chooseLanguage(language) {
  const address = new URL(location.href);
  try {
    localStorage.setItem(KEY, language);
    address.searchParams.delete(IN_ADDRESS);
  } catch {
    address.searchParams.set(IN_ADDRESS, language);
  }
  if (address.href === location.href) location.reload();
  else location.replace(address);
}
