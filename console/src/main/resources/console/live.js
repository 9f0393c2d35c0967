// @ts-check
// Keeps a page's live part up to date, and says so when it cannot.
"use strict";

document.addEventListener("DOMContentLoaded", () => {
  const PAUSE_MS = 5000;
  const TIMEOUT_MS = 20000;
  const live = document.getElementById("live");
  const stale = document.getElementById("stale");
  if (!live || !stale) return;

  /**
   * Replaces only what changed, so that focus, selections and scrolled boxes stay as they are.
   * @param {Node} shown
   * @param {Node} fresh
   * @returns {void}
   */
  function update(shown, fresh) {
    if (shown.isEqualNode(fresh)) return;
    const children = [...fresh.childNodes];
    if (shown instanceof HTMLDetailsElement && fresh instanceof HTMLDetailsElement) fresh.open = shown.open;
    const sameShell = shown.cloneNode().isEqualNode(fresh.cloneNode());
    if (sameShell && children.length === shown.childNodes.length) {
      for (const [i, child] of [...shown.childNodes].entries()) update(child, children[i]);
    } else {
      shown.parentNode?.replaceChild(fresh, shown);
    }
  }

  /**
   * @param {Document} page
   * @returns {void}
   */
  function show(page) {
    const focused = document.activeElement?.getAttribute("href");
    for (const id of ["status", "live"]) {
      const shown = document.getElementById(id);
      const fresh = page.getElementById(id);
      if (shown && fresh) update(shown, fresh);
    }
    document.title = page.title;
    if (focused && document.activeElement === document.body) {
      const links = [...document.querySelectorAll("a")];
      links.find((link) => link.getAttribute("href") === focused)?.focus({ preventScroll: true });
    }
  }

  const broken = live.querySelector("[role=alert]") !== null;

  const refresh = async () => {
    try {
      const response = await fetch(location.href, { signal: AbortSignal.timeout(TIMEOUT_MS) });
      // A store that is down leaves the last figures in view, marked as old.
      stale.hidden = response.ok || broken;
      if (response.ok && !broken) {
        show(new DOMParser().parseFromString(await response.text(), "text/html"));
      } else if (response.status < 500) {
        location.reload();
      }
    } catch {
      stale.hidden = false;
    }
    setTimeout(refresh, PAUSE_MS);
  };
  setTimeout(refresh, PAUSE_MS);
});
