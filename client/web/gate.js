/**
 * Says why, where the page would otherwise be blank or broken. It is inlined at the end of the page and must run in
 * any browser, so it is built as ES5 and imports nothing.
 */

var tooOld = /** @type {HTMLElement} */ (document.getElementById("too-old"));
var wordless = /** @type {HTMLElement} */ (document.getElementById("wordless"));
var root = /** @type {HTMLElement} */ (document.getElementById("root"));

// `early.js` has chosen the language, in a browser that could run it.
var tag = window.Intl && "Locale" in Intl ? document.documentElement.lang : navigator.language;
keepLanguage(tooOld);
keepLanguage(wordless);

// The rest of the page still tries, since a browser that is only a little too old mostly works.
if (!recentEnough()) tooOld.removeAttribute("hidden");

window.addEventListener(
  "error",
  (event) => {
    if (root.firstChild) return;
    if (event.target instanceof HTMLScriptElement) wordless.removeAttribute("hidden");
    else if (/\/web\/[^/]+\.js$/.test(event.filename)) tooOld.removeAttribute("hidden");
  },
  true,
);

/** The first came with Safari 15.0, and the second with Chrome 100. */
function recentEnough() {
  return (
    (window.CSS && CSS.supports?.("color", "lab(0% 0 0)")) ||
    (window.AbortSignal && "throwIfAborted" in AbortSignal.prototype)
  );
}

/** @param {HTMLElement} notice It has a paragraph for each language, with English first. */
function keepLanguage(notice) {
  var own =
    notice.querySelector(`[lang="${tag}"]`) ||
    notice.querySelector(`[lang|="${tag.split("-")[0]}"]`) ||
    notice.children[0];
  notice.textContent = "";
  notice.appendChild(own);
}
