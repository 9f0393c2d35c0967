// @ts-check
// The page that analyses a log: files dropped anywhere on it, and what is left of the last ticket.
"use strict";

document.addEventListener("DOMContentLoaded", () => {
  const form = document.getElementById("upload");
  const files = form?.querySelector("input[type=file]");
  const warning = document.getElementById("too-large");
  if (!(form instanceof HTMLFormElement && files instanceof HTMLInputElement && warning)) return;

  // After Back, the fields still hold the last ticket. A new log clears those that were not touched since.
  const touched = new Set();
  addEventListener("pageshow", () => touched.clear());
  form.addEventListener("input", ({ target }) => {
    touched.add(target);
    if (target !== files && !(target instanceof HTMLTextAreaElement)) return;
    for (const field of form.querySelectorAll("input, textarea")) {
      const typed = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
      if (typed && !touched.has(field)) field.value = field.defaultValue;
    }
  });

  /** @type {(event: DragEvent) => boolean} */
  const holdsFiles = (event) => event.dataTransfer?.types.includes("Files") ?? false;

  document.addEventListener("dragover", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    form.classList.add("dropping");
  });
  document.addEventListener("dragleave", () => form.classList.remove("dropping"));
  document.addEventListener("drop", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    form.classList.remove("dropping");
    files.files = event.dataTransfer?.files ?? null;
    files.dispatchEvent(new Event("input", { bubbles: true }));
    form.requestSubmit();
  });

  // A browser that is cut off in mid-upload shows its own error instead of the server's.
  form.addEventListener("submit", (event) => {
    const size = [...new FormData(form).values()].reduce((sum, part) => sum + new Blob([part]).size, 0);
    const limit = Number(form.dataset.limit);
    warning.hidden = size < limit;
    if (!warning.hidden) {
      event.preventDefault();
      warning.textContent = `That is more than ${limit / 2 ** 20} MiB. Compress it, or run fabwatch analyze.`;
    }
  });
});
