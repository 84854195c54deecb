// Tells a browser that it is too old. This is no module and only ES5, so that any browser runs it.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 has none
// biome-ignore-all lint/style/useTemplate: nor these
// biome-ignore-all lint/correctness/noInnerDeclarations: nor let

(function () {
  function refuse() {
    /** @type {HTMLElement} */ (document.getElementById("screen")).setAttribute("hidden", "");
    /** @type {HTMLElement} */ (document.getElementById("too-old")).removeAttribute("hidden");
  }

  // The page has its few words in every language, and shows the English until this has run.
  var wish = (navigator.language || "").split("-")[0];
  var own = /^[a-z]+$/.test(wish) ? document.querySelectorAll("p [lang|=" + wish + "]") : [];
  for (var at = 0; at < own.length; at++) {
    var line = /** @type {Element} */ (own[at].parentNode);
    line.children[0].setAttribute("hidden", "");
    own[at].removeAttribute("hidden");
  }

  var chromium = /Chrome\/(\d+)/.exec(navigator.userAgent);
  // These came with Safari 15.4, and the dialog with Firefox 98. Not every TV names its Chromium.
  var isAble = "hasOwn" in Object && "HTMLDialogElement" in window;
  if (!isAble || (chromium && Number(chromium[1]) < 94)) refuse();
  // The stream came with Safari 16.4, the first in which Pyodide works.
  var runsPython = "WebAssembly" in window && "DecompressionStream" in window;
  if (document.querySelector("meta[name=crocgames-app]") && !runsPython) refuse();

  // A browser may pass that test and still be unable to read the modules.
  window.addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError && !document.querySelector("main h1")) refuse();
  });
})();
