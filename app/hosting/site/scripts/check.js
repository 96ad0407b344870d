/* Runs first in each of the site's pages, and is written so that an old browser can run it too. */
(function () {
  function refuse(words) {
    window.stop();
    const body = document.documentElement.appendChild(document.createElement("body"));
    const message = body.appendChild(document.createElement("p"));
    message.setAttribute("role", "alert");
    message.style.cssText = "max-width: 36em; margin: 4em auto; padding: 1em; font: 1.125em/1.5 sans-serif";
    message.textContent = words;
  }

  if (location.protocol === "file:") {
    return refuse(
      "Regression Explorer must be opened from a web server. To try it on this computer, run " +
        "python -m http.server in its folder, and open the address that this prints.",
    );
  }
  if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function") {
    return refuse(
      "Regression Explorer needs WebAssembly, and this browser is too old or has it turned off. " +
        "Open this address in a recent Chrome, Edge, Firefox or Safari.",
    );
  }

  /*
   * A browser may reuse a page from before a rebuild without asking the host. So ask, beside the other
   * downloads, which also puts the new page in the browser's cache. The service worker has asked already.
   */
  const version = document.currentScript.dataset.version;
  const hasReloaded = history.state && history.state.outdated === version;
  if (hasReloaded || (navigator.serviceWorker && navigator.serviceWorker.controller)) return;
  /* The app takes a link out of the address as it opens it. */
  const address = location.href;
  const asking = new AbortController();
  /* The link must not open again over what someone has begun. */
  ["pointerdown", "keydown"].forEach(function (type) {
    addEventListener(type, asking.abort.bind(asking), { capture: true, once: true });
  });
  fetch(address, { cache: "no-cache", signal: asking.signal })
    .then(function (response) {
      return response.ok ? response.text() : version;
    })
    .then(function (page) {
      if (page.includes(version)) return;
      history.replaceState({ outdated: version }, "", address);
      /* The old app runs on until the new page arrives. */
      history.replaceState = history.pushState = function () {};
      location.reload();
    })
    .catch(function () {});
})();
