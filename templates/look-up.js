// Looks an object up by any spelling that the page, or oc, prints.
"use strict";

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

/** @typedef {Record<"name" | "kind" | "state" | "anchor" | "why" | "key", string> & {spellings: string[]}} Entry */

/**
 * @param {string} index
 * @returns {Entry[]}
 */
function entriesOf(index) {
  return index.split("\n").flatMap((line) => {
    const [kinds, namespace, state, anchor, why, names = ""] = line.split("\t");
    const [kind] = kinds.split(" ");
    const spellings = kinds.toLowerCase().split(" ");
    return names.split(" ").filter(Boolean).map((own) => {
      const name = namespace ? `${namespace}/${own}` : own;
      return { name, kind, spellings, state, anchor, why, key: `${kind}/${name}`.toLowerCase() };
    });
  });
}

/**
 * @param {Entry} entry
 * @returns {HTMLElement}
 */
function describe({ name, kind, state, anchor, why }) {
  const item = element("li", `${kind} `, element("strong", name), state ? `: ${state}. ` : ". ", why || "No finding is about it.");
  if (anchor && document.querySelector(`#${anchor}, [data-anchor="${anchor}"]`)) {
    const link = element("a", "Show");
    link.setAttribute("href", `#${anchor}`);
    item.append(" ", link);
  }
  return item;
}

/**
 * The words of `co/console`, `Pod shop/web-1`, `deployment.apps "web" -n shop` and `web-1_shop(uid)`.
 * @param {string} query
 * @returns {string[]}
 */
function wordsOf(query) {
  const words = query.toLowerCase().replace(/\(.*?\)/g, " ").split(/[\s/_=,:"'`]+/);
  return words.map((word) => word.replace(/\.$/, "")).filter((word) => word && !["-n", "--namespace", "ns"].includes(word));
}

const search = document.querySelector(".search");
const input = search?.querySelector("input");
/** @type {Entry[] | undefined} */
let entries;

function lookUp() {
  if (!search || !input) return;
  entries ??= entriesOf(search.querySelector(".index")?.textContent ?? "");
  const words = wordsOf(input.value);
  /**
   * @param {Entry} entry
   * @param {string} word
   */
  const isKind = (entry, word) => entry.spellings.includes(word.split(".")[0]);
  // A first word that spells a kind is one, so that `co/console` finds no pod of the console.
  const hasKind = words.length > 1 && entries.some((entry) => isKind(entry, words[0]));
  /** @param {Entry} entry */
  const matches = (entry) => words.every((word, place) => isKind(entry, word) || (!(hasKind && place === 0) && entry.key.includes(word)));
  const found = words.length ? entries.filter(matches) : [];
  /** @param {Entry} entry */
  const isExact = ({ key }) => Number(words.some((word) => key.endsWith(`/${word}`)));
  found.sort((one, other) => isExact(other) - isExact(one));
  search.querySelector(".matches")?.replaceChildren(...found.slice(0, MATCHES_SHOWN).map(describe));
  const shown = found.length > MATCHES_SHOWN ? `The first ${MATCHES_SHOWN} of ${found.length} matches.` : "";
  search.querySelector("[role=status]")?.replaceChildren(words.length && !found.length ? "Nothing matches." : shown);
}

search?.removeAttribute("hidden");
input?.addEventListener("input", lookUp);
