/** Parts of the page that are fetched only for those who need them. */

import { loadWords } from "../i18n/catalogue.js";
import { wordsOf } from "../i18n/words.js";
import { h, put } from "../lib/dom.js";
import { MANIFEST, superseded } from "../lib/manifest.js";
import { Refusal } from "../net/refusal.js";
import { reporting } from "./controls.js";

/** @import {Section} from "../lib/manifest.js" */

/**
 * The sections of the catalogue that each part needs. A part's stylesheet, if it has one, has its name.
 * @satisfies {Record<string, Section[]>}
 */
const PARTS = {
  main: ["main"],
  front: ["front"],
  souvenir: ["souvenir"],
  host: ["host", "backstage"],
  demo: ["demo"],
  backstage: ["host", "backstage"],
  stage: ["stage"],
  guide: ["secret", "guide"],
  crib: ["secret", "learn"],
  "method-picker": ["secret", "guide", "learn"],
  learn: ["secret", "guide", "learn"],
  duets: ["duets"],
  quiz: ["secret", "guide"],
  marks: ["secret"],
  solo: ["solo"],
  perform: ["secret", "guide", "learn", "perform"],
  why: ["secret", "why"],
};

/**
 * Waits for a part's module, stylesheet and words. After an upgrade their names are gone from the server, so
 * the page reloads, and the tab goes back to its seat. Any other failure is a `Refusal` that advises a reload,
 * since a browser remembers a module that failed to arrive.
 * @template Module
 * @param {keyof typeof PARTS} name
 * @param {Promise<Module>} [module]
 * @returns {Promise<Module>}
 */
export async function loadPart(name, module) {
  try {
    const [loaded] = await Promise.all([
      module,
      loadStyles(MANIFEST.styles[name]),
      ...PARTS[name].map(loadWords),
    ]);
    return /** @type {Module} */ (loaded);
  } catch {
    if (!(await superseded())) throw new Refusal("unloaded", wordsOf("entrance.unloaded"));
    location.reload();
    return new Promise(() => {});
  }
}

/**
 * A place for what a part builds, or for why the part did not come.
 * @param {string} look
 * @param {() => Promise<Element>} build
 */
export function filledLater(look, build) {
  const holder = h("div", { class: look });
  reporting(
    async () => put(holder, await build()),
    (message) => put(holder, h("p", { class: "problem", role: "alert" }, message)),
  );
  return holder;
}

/** @param {string | undefined} href */
function loadStyles(href) {
  if (!href || document.querySelector(`link[href="${href}"]`)) return;
  return new Promise((resolve, reject) => {
    const link = h("link", { rel: "stylesheet", href, onload: resolve, onerror: reject });
    link.addEventListener("error", () => link.remove());
    document.head.append(link);
  });
}
