/** The reader's language, and as much of its catalogue as has been fetched. */

import { MANIFEST } from "../lib/manifest.js";
import { timeoutSignal } from "../lib/timeout.js";
import { chooseLanguage } from "./choose.js";

/** @import {Section} from "../lib/manifest.js" */

const PATIENCE_MS = 20_000;

/** One language's templates, and its ways with plurals, numbers and lists. */
export class Catalogue {
  /** @type {Map<string, string>} By their full keys. */
  templates = new Map();
  /** @type {Map<string, Promise<void>>} */
  #fetched = new Map();

  /** @param {string} language */
  constructor(language) {
    this.language = language;
    this.direction = MANIFEST.languages[language].direction;
    /** For `Intl`. Digits are those on the cards, in every language. */
    this.locale = `${language}-u-nu-latn`;
    this.plurals = new Intl.PluralRules(language);
    this.numbers = new Intl.NumberFormat(this.locale, { useGrouping: false });
    this.lists = new Intl.ListFormat(language, { style: "narrow" });
  }

  /**
   * Adds a section, once. One that fails to come is asked for again next time.
   * @param {Section} section
   */
  load(section) {
    const fetching =
      this.#fetched.get(section) ??
      this.#fetch(MANIFEST.words[this.language][section]).catch((error) => {
        this.#fetched.delete(section);
        throw error;
      });
    this.#fetched.set(section, fetching);
    return fetching;
  }

  /** @param {string} href */
  async #fetch(href) {
    const response = await fetch(href, { signal: timeoutSignal(PATIENCE_MS) });
    if (!response.ok) throw new Error(`${href} answered ${response.status}`);
    for (const [key, template] of Object.entries(await response.json())) this.templates.set(key, template);
  }
}

export const LANGUAGE = chooseLanguage();
const own = new Catalogue(LANGUAGE);

/**
 * What words are taken from. `name` is i18next's context: while there is one, an entry whose key ends in `_`
 * and that name stands in for the plain one.
 */
export const context = { catalogue: own, name: "" };

/** @param {Section} section */
export function loadWords(section) {
  return own.load(section);
}

/**
 * Whatever `say` words before it returns is in another language than the reader's.
 * @template Said
 * @param {Catalogue} catalogue
 * @param {() => Said} say
 */
export function inLanguage(catalogue, say) {
  context.catalogue = catalogue;
  try {
    return say();
  } finally {
    context.catalogue = own;
  }
}
