// @ts-check
// The theme and the copy buttons. This runs before the page is drawn, so that it never flashes.
"use strict";

(() => {
  const root = document.documentElement;

  /** @returns {string | null} */
  function chosenTheme() {
    try {
      return localStorage.getItem("theme");
    } catch {
      return null; // A saved report may be allowed no storage.
    }
  }

  /** @returns {void} */
  function switchTheme() {
    root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
    try {
      localStorage.setItem("theme", root.dataset.theme);
    } catch {
      // The choice then lasts as long as the page.
    }
  }

  /**
   * Browsers offer the clipboard API only over HTTPS and on localhost.
   * @param {string} text
   * @returns {boolean}
   */
  function copyBySelecting(text) {
    const area = document.createElement("textarea");
    area.value = text;
    document.body.append(area);
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    return copied;
  }

  /**
   * @param {HTMLElement} button
   * @returns {Promise<void>}
   */
  async function copy(button) {
    const text = button.dataset.copy ?? "";
    let copied = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      copied = copyBySelecting(text);
      button.focus();
    }
    button.dataset.label ??= button.textContent ?? "";
    button.textContent = copied ? "Copied" : "Could not copy";
    setTimeout(() => button.replaceChildren(button.dataset.label ?? ""), 2000);
  }

  root.dataset.theme = chosenTheme() ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (button?.id === "theme") {
      switchTheme();
    } else if (button?.dataset.copy !== undefined) {
      void copy(button);
    }
  });
})();
