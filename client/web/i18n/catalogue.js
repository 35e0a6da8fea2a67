/** The reader's language, and as much of its catalogue as has been fetched. */

import { MANIFEST } from "../lib/manifest.js";

const PATIENCE_MS = 20_000;

/** The first of the browser's languages that there is a catalogue for: `es-MX` finds `es`. */
export const LANGUAGE =
  navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]).find((tag) => tag in MANIFEST.words) ?? "en";

/** @type {Map<string, string>} Templates by their full keys. */
export const CATALOGUE = new Map();

/** i18next's context: while it has a name, an entry whose key ends in `_` and that name stands in for the plain one. */
export const context = { name: "" };

/** @type {Map<string, Promise<void>>} */
const fetched = new Map();

/**
 * Adds a section of the catalogue, once. One that fails to come is asked for again next time.
 * @param {import("../lib/manifest.js").Section} section
 */
export function loadWords(section) {
  const fetching =
    fetched.get(section) ??
    fetchWords(MANIFEST.words[LANGUAGE][section]).catch((error) => {
      fetched.delete(section);
      throw error;
    });
  fetched.set(section, fetching);
  return fetching;
}

/** @param {string} href */
async function fetchWords(href) {
  // Safari before 16 has no `AbortSignal.timeout`, and waits for as long as the browser does.
  const response = await fetch(href, { signal: AbortSignal.timeout?.(PATIENCE_MS) });
  if (!response.ok) throw new Error(`${href} answered ${response.status}`);
  for (const [key, template] of Object.entries(await response.json())) CATALOGUE.set(key, template);
}
