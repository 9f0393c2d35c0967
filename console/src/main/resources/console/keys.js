// @ts-check
// The keyboard.
"use strict";

(() => {
  let going = false;

  /**
   * @param {string} selector
   * @returns {HTMLElement | null}
   */
  const one = (selector) => document.querySelector(selector);

  /**
   * Moves the focus among the rows of tables, to the link that each row is about.
   * @param {number} step
   * @returns {void}
   */
  function move(step) {
    const rows = [...document.querySelectorAll("main tbody tr")].filter((row) => row.querySelector("a"));
    const at = rows.findIndex((row) => row.contains(document.activeElement));
    const row = rows[Math.max(0, Math.min(rows.length - 1, at + step))];
    const link = row?.querySelector("a.sentence") ?? row?.querySelector("a");
    if (link instanceof HTMLElement) link.focus();
  }

  /** @returns {void} */
  function help() {
    const dialog = one("#keys");
    if (dialog instanceof HTMLDialogElement && !dialog.open) dialog.showModal();
  }

  /** @type {Map<string, () => void>} */
  const actions = new Map([
    ["/", () => one("#find")?.focus()],
    ["j", () => move(1)],
    ["k", () => move(-1)],
    ["c", () => one("article [data-copy]")?.click()],
    ["t", () => one("#theme")?.click()],
    ["?", help],
  ]);

  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof HTMLElement)) return;
    if (target.matches("input, textarea, select")) {
      if (key === "Escape") target.blur();
    } else if (going) {
      going = false;
      one(`[data-key="${CSS.escape(key)}"]`)?.click();
    } else if (key === "g") {
      going = true;
    } else if (actions.has(key)) {
      event.preventDefault();
      actions.get(key)?.();
    }
  });

  document.addEventListener("DOMContentLoaded", () => one("#help")?.addEventListener("click", help));
})();
