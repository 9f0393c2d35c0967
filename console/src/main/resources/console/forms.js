// @ts-check
// Remembers who the author is, puts the cursor where it is needed, and sends each form only once.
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

  const mistake = document.getElementById("mistake");
  const wrong = document.querySelector(`main [name="${CSS.escape(mistake?.dataset.field ?? "")}"]:not([type=hidden])`);
  if (wrong instanceof HTMLElement) {
    wrong.setAttribute("aria-invalid", "true");
    wrong.setAttribute("aria-describedby", "mistake");
    wrong.closest("details")?.setAttribute("open", "");
    wrong.focus();
  }
});

document.addEventListener("submit", (event) => {
  const AGAIN_MS = 5000;
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.method !== "post" || event.defaultPrevented) return;
  if (form.ariaBusy) {
    event.preventDefault();
  } else {
    form.ariaBusy = "true";
    // The user may stop the page from loading, and then try again.
    setTimeout(() => form.removeAttribute("aria-busy"), AGAIN_MS);
  }
});

// Going back restores a page as it was left.
addEventListener("pageshow", () => {
  for (const form of document.forms) form.removeAttribute("aria-busy");
});
