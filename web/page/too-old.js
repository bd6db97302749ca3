// In the oldest JavaScript, so that a browser that can run nothing else still gets its sentence.
// biome-ignore-all lint/complexity/useArrowFunction: as above

/** @param {string} english */
function say(english) {
  var words = document.getElementById("words-".concat(String(navigator.language).split("-")[0]));
  var sentences = (words ? JSON.parse(String(words.textContent)).sentences[""] : null) || {};
  return (sentences[english] || [english])[0];
}

/** Also for a worker that finds its WebAssembly too new. */
function sayTooOld() {
  var sentence = document.createElement("p");
  sentence.id = "too-old";
  sentence.textContent = say(
    "This browser is too old for chefdeck: open the file in a current Chrome, Edge or Firefox.",
  );
  document.documentElement.className = "too-old";
  document.body.insertBefore(sentence, document.body.firstChild);
}

addEventListener("chefdeck-too-old", sayTooOld);
if (
  !["WebAssembly", "Worker", "DecompressionStream", "OffscreenCanvas", "HTMLDialogElement"].every(function (name) {
    return name in window;
  }) ||
  !("toSorted" in Array.prototype && "any" in AbortSignal && CSS.supports("selector(:has(a))"))
) {
  sayTooOld();
}
