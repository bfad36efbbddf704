// The page is whole without this script, which only adds the controls that need one.
"use strict";

/**
 * Selection is used because the clipboard API is barred on file: pages and in sandboxed frames.
 * @param {string} text
 * @returns {boolean}
 */
function copyText(text) {
  const area = document.createElement("textarea");
  area.value = text;
  document.body.append(area);
  area.select();
  const wasCopied = document.execCommand("copy");
  area.remove();
  return wasCopied;
}

for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("button.copy"))) {
  const label = button.textContent;
  button.hidden = false;
  button.addEventListener("click", () => {
    const text = button.parentElement?.querySelector(".copied")?.textContent ?? "";
    button.textContent = copyText(text) ? "Copied" : "Could not copy";
    button.focus();
    setTimeout(() => (button.textContent = label), 1500);
  });
}

/** @param {string} id */
function show(id) {
  const place = /** @type {HTMLElement | null} */ (document.querySelector(`#${id}, [data-anchor="${id}"]`));
  for (let around = place?.closest("details"); around; around = around.parentElement?.closest("details")) around.open = true;
  place?.scrollIntoView();
  place?.focus({ preventScroll: true });
}

const query = /** @type {HTMLInputElement | null} */ (document.querySelector(".search input"));

// In a srcdoc frame a fragment would load the page around it, so the history is kept by hand.
addEventListener("click", (event) => {
  const id = event.target instanceof Element && event.target.closest("a")?.getAttribute("href")?.match(/^#((?:finding|lost)-[\d-]+)$/)?.[1];
  if (!id) return;
  event.preventDefault();
  history.replaceState({ query: query?.value, top: scrollY, followed: id }, "");
  history.pushState({ id }, "");
  show(id);
});

addEventListener("popstate", ({ state }) => {
  if (state?.id) return show(state.id);
  if (!state) return;
  if (query && state.query) {
    query.value = state.query;
    query.dispatchEvent(new Event("input"));
    query.focus();
  } else {
    // Focus also scrolls the page around a frame, which scrollTo cannot.
    /** @type {HTMLElement | null} */ (document.querySelector(`a[href="#${state.followed}"]`))?.focus();
  }
  scrollTo(0, state.top);
});

addEventListener("beforeprint", () => {
  for (const details of document.querySelectorAll("details")) details.open = true;
});
