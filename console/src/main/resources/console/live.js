// @ts-check
// Keeps a page's live part and the lag up to date, and makes them look unknown when it cannot.
"use strict";

document.addEventListener("DOMContentLoaded", () => {
  const PAUSE_MS = 5000;
  const PATIENCE_MS = 10000;
  const TIMEOUT_MS = 30000;
  const warning = document.getElementById("stale");
  if (!warning) return;
  const isLive = document.getElementById("live") !== null;
  const failed = document.querySelector("#live #failure") !== null;
  let title = document.title;
  let updated = Date.now();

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
    for (const id of ["status", "pin", "live"]) {
      const shown = document.getElementById(id);
      const fresh = page.getElementById(id);
      if (shown && fresh) update(shown, fresh);
    }
    title = page.title || title;
    if (focused && document.activeElement === document.body) {
      const links = [...document.querySelectorAll("a")];
      links.find((link) => link.getAttribute("href") === focused)?.focus({ preventScroll: true });
    }
  }

  /** @returns {string} */
  function age() {
    const seconds = Math.round((Date.now() - updated) / 1000);
    if (seconds < 60) return `${seconds} s`;
    const minutes = Math.floor(seconds / 60);
    return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  }

  /**
   * The next update puts back all that this replaces.
   * @returns {void}
   */
  const markUnknown = () => {
    for (const badge of document.querySelectorAll("#status .badge")) {
      badge.className = "badge bad";
      badge.textContent = "Lag unknown";
    }
    if (!isLive || failed) return;
    for (const stat of document.querySelectorAll("#live .stat")) {
      const [value, hint] = [stat.querySelector("strong"), stat.querySelector(".hint")];
      if (!(stat instanceof HTMLElement && value && hint)) continue;
      stat.dataset.was ??= value.textContent ?? "";
      stat.className = "stat plain";
      value.textContent = "Unknown";
      hint.textContent = `Was ${stat.dataset.was}, ${age()} ago`;
    }
    for (const empty of document.querySelectorAll("#live .empty")) empty.textContent = `Unknown since ${age()} ago`;
    document.body.classList.add("stale");
    warning.textContent = `Not updating: a server does not answer. What is left on this page is ${age()} old.`;
    warning.hidden = false;
    document.title = `(?) ${age()} old · ${title.replace(/^\(.*?\) /, "")}`;
  };

  const refresh = async () => {
    const slow = setTimeout(markUnknown, PATIENCE_MS);
    try {
      const response = await fetch(isLive ? location.href : "/status", { signal: AbortSignal.timeout(TIMEOUT_MS) });
      if (response.ok && !failed) {
        show(new DOMParser().parseFromString(await response.text(), "text/html"));
        updated = Date.now();
        document.body.classList.remove("stale");
        warning.hidden = true;
        document.title = title;
      } else if (isLive && response.status < 500 && !document.activeElement?.matches("input, textarea")) {
        location.assign(location.pathname + location.search);
      } else {
        markUnknown();
      }
    } catch {
      markUnknown();
    }
    clearTimeout(slow);
    setTimeout(refresh, PAUSE_MS);
  };
  setTimeout(refresh, PAUSE_MS);
});
