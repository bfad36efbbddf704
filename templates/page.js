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

const MATCHES_SHOWN = 20;

/**
 * @param {string} tag
 * @param {...(string | Node)} content
 * @returns {HTMLElement}
 */
function element(tag, ...content) {
  const made = document.createElement(tag);
  made.append(...content);
  return made;
}

/** @typedef {Record<"name" | "kind" | "state" | "finding" | "why" | "key", string>} Entry */

/**
 * @param {string} index
 * @returns {Entry[]}
 */
function entriesOf(index) {
  return index.split("\n").flatMap((line) => {
    const [kind, namespace, state, finding, why, names = ""] = line.split("\t");
    return names.split(" ").filter(Boolean).map((own) => {
      const name = namespace ? `${namespace}/${own}` : own;
      return { name, kind, state, finding, why, key: `${kind}/${name}`.toLowerCase() };
    });
  });
}

/**
 * @param {string} id
 * @returns {HTMLElement | null}
 */
function placeOf(id) {
  return id ? document.querySelector(`#finding-${id}, [data-finding="${id}"]`) : null;
}

/**
 * @param {Entry} entry
 * @returns {HTMLElement}
 */
function describe({ name, kind, state, finding, why }) {
  const item = element("li", `${kind} `, element("strong", name), state ? `: ${state}. ` : ". ", why || "No finding is about it.");
  if (placeOf(finding)) {
    const link = element("a", "Show");
    link.setAttribute("href", `#finding-${finding}`);
    item.append(" ", link);
  }
  return item;
}

const search = document.querySelector(".search");
const input = search?.querySelector("input");
/** @type {Entry[] | undefined} */
let entries;

function lookUp() {
  if (!search || !input) return;
  entries ??= entriesOf(search.querySelector(".index")?.textContent ?? "");
  const words = input.value.toLowerCase().split(/\s+/).filter(Boolean);
  const found = words.length ? entries.filter(({ key }) => words.every((word) => key.includes(word))) : [];
  /** @param {Entry} entry */
  const isExact = ({ key }) => Number(words.some((word) => key.endsWith(`/${word}`)));
  found.sort((one, other) => isExact(other) - isExact(one));
  search.querySelector(".matches")?.replaceChildren(...found.slice(0, MATCHES_SHOWN).map(describe));
  const shown = found.length > MATCHES_SHOWN ? `The first ${MATCHES_SHOWN} of ${found.length} matches.` : "";
  search.querySelector("[role=status]")?.replaceChildren(words.length && !found.length ? "Nothing matches." : shown);
}

search?.removeAttribute("hidden");
input?.addEventListener("input", lookUp);

/** @param {string} id */
function show(id) {
  const place = placeOf(id);
  for (let around = place?.closest("details"); around; around = around.parentElement?.closest("details")) around.open = true;
  place?.scrollIntoView();
  place?.focus({ preventScroll: true });
}

// In a srcdoc frame a fragment would load the page around it, so the history is kept by hand.
addEventListener("click", (event) => {
  const id = event.target instanceof Element && event.target.closest("a")?.getAttribute("href")?.match(/^#finding-(\d+)$/)?.[1];
  if (!id) return;
  event.preventDefault();
  history.replaceState({ query: input?.value, top: scrollY, followed: id }, "");
  history.pushState({ id }, "");
  show(id);
});

addEventListener("popstate", ({ state }) => {
  if (state?.id) return show(state.id);
  if (!state) return;
  if (input && state.query) {
    input.value = state.query;
    lookUp();
    input.focus();
  } else {
    // Focus also scrolls the page around a frame, which scrollTo cannot.
    /** @type {HTMLElement | null} */ (document.querySelector(`a[href="#finding-${state.followed}"]`))?.focus();
  }
  scrollTo(0, state.top);
});

addEventListener("beforeprint", () => {
  for (const details of document.querySelectorAll("details")) details.open = true;
});
