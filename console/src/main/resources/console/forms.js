// @ts-check
// Remembers who the author is, and puts the cursor in a form that has just been unfolded.
"use strict";

document.addEventListener("DOMContentLoaded", () => {
  for (const field of document.querySelectorAll("form[method=post] input[name=author]")) {
    if (!(field instanceof HTMLInputElement)) continue;
    try {
      field.value ||= localStorage.getItem("author") ?? "";
      field.form?.addEventListener("submit", () => localStorage.setItem("author", field.value));
    } catch {
      // Without storage, the name is typed each time.
    }
  }

  for (const folded of document.querySelectorAll(".toolbar details")) {
    folded.addEventListener("toggle", () => {
      const first = folded.querySelector("[aria-invalid]") ?? folded.querySelector("select, textarea");
      if (folded.hasAttribute("open") && first instanceof HTMLElement) first.focus();
    });
  }
});
