/** Fills in the catalogue's templates, which mark their blanks as `{name}`. */

import { h } from "../lib/dom.js";

/** @typedef {string | ({other: string} & Partial<Record<Intl.LDMLPluralRule, string>>)} Template */
/** @typedef {Record<string, string | number>} Blanks A template with plural forms goes by `count`. */

const plurals = new Intl.PluralRules(document.documentElement.lang);

/**
 * The template as plain text, for an attribute or for words that hold no person's name.
 * @param {Template} template
 * @param {Blanks} blanks
 */
export function fill(template, blanks) {
  return pieces(template, blanks, (value) => value).join("");
}

/**
 * The template as nodes, each blank isolated so that a right-to-left name cannot reorder the sentence.
 * @param {Template} template
 * @param {Blanks} blanks
 */
export function phrase(template, blanks) {
  return pieces(template, blanks, (value) => h("bdi", {}, value));
}

/**
 * @template Filled
 * @param {Template} template
 * @param {Blanks} blanks
 * @param {(value: string) => Filled} wrap
 */
function pieces(template, blanks, wrap) {
  const form =
    typeof template === "string"
      ? template
      : (template[plurals.select(Number(blanks.count))] ?? template.other);
  return form.split(/\{(\w+)\}/).map((piece, place) => (place % 2 ? wrap(`${blanks[piece]}`) : piece));
}
