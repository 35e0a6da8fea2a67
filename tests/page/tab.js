/**
 * As much of a browser's tab as the page's logic needs, with the real catalogues. Its elements hold only text.
 * Import it before any module of the page.
 */

import { fileURLToPath } from "node:url";
import { readCatalogues } from "../../scripts/catalogue.js";

class Node {
  constructor(localName) {
    Object.assign(this, { localName, textContent: "" });
  }
  setAttribute() {}
  append(...children) {
    this.textContent += text(children);
  }
}

/** What some pieces of a sentence say. */
export function text(pieces) {
  return pieces.map((piece) => piece.textContent ?? piece).join("");
}

const files = new Map();
const manifest = { languages: {}, words: {}, styles: {} };
const locales = fileURLToPath(new URL("../../trick/locales", import.meta.url));
for (const { language, name, direction, sections } of readCatalogues(locales)) {
  manifest.languages[language] = { name, direction };
  manifest.words[language] = {};
  for (const { section, templates } of sections) {
    manifest.words[language][section] = `${language}.${section}`;
    files.set(`${language}.${section}`, templates);
  }
}

Object.defineProperty(globalThis, "navigator", { value: { languages: ["en"] } });
Object.assign(globalThis, {
  Node,
  window: globalThis,
  history: {},
  location: new URL("https://party.example/"),
  addEventListener() {},
  fetch: async (href) => Response.json(files.get(href)),
  document: {
    baseURI: "https://party.example/",
    addEventListener() {},
    getElementById: () => ({ textContent: JSON.stringify(manifest) }),
    createElement: (tag) => new Node(tag),
    createElementNS: (_, tag) => new Node(tag),
  },
});

// The page's timeouts must not keep a finished test running.
for (const name of ["setTimeout", "setInterval"]) {
  const start = globalThis[name];
  globalThis[name] = (...given) => start(...given).unref();
}
// The page reports a gap in its words, and goes on.
console.error = (error) => {
  throw error;
};

const { Catalogue, inLanguage } = await import("../../client/web/i18n/catalogue.js");

/** A function that runs another in this language, with only these sections of it fetched. */
export async function reading(language, sections = Object.keys(manifest.words.en), entries = {}) {
  const catalogue = new Catalogue(language);
  for (const section of sections) await catalogue.load(section);
  for (const [key, template] of Object.entries(entries)) catalogue.templates.set(key, template);
  return (say) => inLanguage(catalogue, say);
}
