/** Words a key and its values, as `trick/words.py` does. That file describes the catalogue and its formats. */

import { CATALOGUE, context, LANGUAGE } from "./catalogue.js";
import { quote } from "./quote.js";

/** @typedef {Readonly<Record<string, unknown>>} Values */
/** @typedef {string | Node} Piece */

/**
 * How the pieces that are more than words are written.
 * @typedef {object} Pen
 * @property {(code: string) => Piece} card
 * @property {(pieces: Piece[], direction?: "ltr") => Piece} isolate Keeps them from reordering the sentence.
 */

/** The catalogue lacks a key, or the values lack one that its template needs. */
export class Unworded extends Error {}

const plurals = new Intl.PluralRules(LANGUAGE);
const numbers = new Intl.NumberFormat(LANGUAGE, { useGrouping: false });
const lists = new Intl.ListFormat(LANGUAGE, { style: "narrow" });

/** @type {Record<string, (value: any, pen: Pen) => Piece[]>} */
export const FORMATS = {
  card: (code, pen) => [pen.card(code)],
  cards: (/** @type {(string | null)[]} */ row, pen) => [
    pen.isolate(spaced(row.map((code) => [code ? pen.card(code) : "XX"])), "ltr"),
  ],
  cardList: (/** @type {string[]} */ codes, pen) => listed(codes.map((code) => [pen.card(code)])),
  list: (/** @type {unknown[]} */ items, pen) => listed(items.map((item) => asItIs(item, pen))),
  quote: (text, pen) => [pen.isolate([quote(text)])],
  sentences: (/** @type {unknown[]} */ all, pen) => spaced(all.map((sentence) => asItIs(sentence, pen))),
};

/**
 * @param {string} key
 * @param {Values} values
 * @param {Pen} pen
 * @returns {Piece[]}
 */
export function render(key, values, pen) {
  const form = typeof values.count === "number" ? plurals.select(values.count) : "other";
  const template =
    CATALOGUE.get(`${key}_${context.name}`) ??
    CATALOGUE.get(`${key}_${form}`) ??
    CATALOGUE.get(`${key}_other`) ??
    CATALOGUE.get(key);
  if (template === undefined) throw new Unworded(`The catalogue has no ${key}`);
  return template.split(/\{\{(\w+(?:, \w+)?)\}\}/).flatMap((piece, place) => {
    if (place % 2 === 0) return piece ? [piece] : [];
    const [name, format] = piece.split(", ");
    if (values[name] === undefined) throw new Unworded(`${key} needs a value for ${name}`);
    if (!format) return asItIs(values[name], pen);
    return format in FORMATS ? FORMATS[format](values[name], pen) : term(format, values[name], pen);
  });
}

/**
 * A value's entry in a table of terms, the trick's or the page's own. `other` is for values that neither lists.
 * @param {string} table
 * @param {unknown} value
 * @param {Pen} pen
 */
export function term(table, value, pen) {
  const key = [`term.${table}.${value}`, `page.term.${table}.${value}`].find((each) => CATALOGUE.has(each));
  return render(key ?? `page.term.${table}.other`, { value }, pen);
}

/**
 * @param {any} value
 * @param {Pen} pen
 * @returns {Piece[]}
 */
function asItIs(value, pen) {
  if (typeof value === "number") return [numbers.format(value)];
  return value?.key ? render(value.key, value.values, pen) : [pen.isolate([`${value}`])];
}

/** @param {Piece[][]} items */
function spaced(items) {
  return items.flatMap((item, place) => (place ? [" ", ...item] : item));
}

/** @param {Piece[][]} items */
function listed(items) {
  return lists
    .formatToParts(items.map((_, place) => `${place}`))
    .flatMap(({ type, value }) => (type === "element" ? items[Number(value)] : value));
}
