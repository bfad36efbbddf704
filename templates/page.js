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

for (const button of document.querySelectorAll("button")) {
  const label = button.textContent;
  button.hidden = false;
  button.addEventListener("click", () => {
    const text = button.parentElement?.querySelector(".copied")?.textContent ?? "";
    button.textContent = copyText(text) ? "Copied" : "Could not copy";
    button.focus();
    setTimeout(() => (button.textContent = label), 1500);
  });
}

for (const input of document.querySelectorAll("input")) {
  input.closest("label")?.removeAttribute("hidden");
  input.addEventListener("input", () => {
    for (const table of document.querySelectorAll("table")) {
      table.closest("details")?.setAttribute("open", "");
      for (const row of table.tBodies[0].rows) {
        row.hidden = !row.textContent.toLowerCase().includes(input.value.toLowerCase());
      }
    }
  });
}

addEventListener("beforeprint", () => {
  for (const details of document.querySelectorAll("details")) details.open = true;
});
