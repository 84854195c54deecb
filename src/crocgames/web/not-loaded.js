// Says so if a first visit fails, and moves the app on if its release has been replaced meanwhile.
// This is no module and only ES5, since it must run where the modules do not.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 has none

(function () {
  var notice = /** @type {HTMLElement} */ (document.getElementById("not-loaded"));
  var isApp = document.querySelector("meta[name=crocgames-app]");
  var release = document.baseURI.split("/").slice(-2)[0];

  /** @param {Event} event */
  function failed(event) {
    // main.js takes it out of the page once the client can speak for itself.
    notice.className = "failed";
    if (isApp && !event.defaultPrevented) followRelease();
  }

  /** A new release takes the place of the old one's files. */
  function followRelease() {
    fetch(location.href, { cache: "no-store" })
      .then(function (response) {
        return response.text();
      })
      .then(function (page) {
        var latest = (/<base href="(\w+)\/">/.exec(page) || [])[1];
        // Once only, since a host's caches may disagree for a while.
        if (!latest || latest === release || sessionStorage["crocgames.release"] === latest) return;
        sessionStorage["crocgames.release"] = latest;
        location.reload();
      })
      .catch(Boolean);
  }

  /** @param {Event} event */
  function watchStart(event) {
    var isScripts = event.target === window || event.target instanceof HTMLScriptElement;
    if (notice.parentNode && isScripts) failed(event);
  }

  document.addEventListener("notloaded", failed);
  window.addEventListener("error", watchStart, true);
  // Sending the form, as a browser does without this script, may only go to the address's #.
  notice.addEventListener("click", function (event) {
    if (!(/** @type {Element} */ (event.target).closest("button"))) return;
    event.preventDefault();
    location.reload();
  });
})();
