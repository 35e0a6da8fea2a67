/** Words a key and its values, as `trick/words.py` does. That file describes the catalogue and its formats. */

import { context } from "./catalogue.js";
import { quote } from "./quote.js";

/** @typedef {Readonly<Record<string, unknown>>} Values */
/** @typedef {string | Node} Piece */

/**
 * How the pieces that are more than words are written.
 * @typedef {object} Pen
 * @property {(code: string | null) => Piece} card Null lies face down.
 * @property {(pieces: Piece[], direction?: "ltr") => Piece} isolate Keeps them from reordering the sentence.
 */

/** The catalogue lacks a key, or the values lack one that its template needs. */
export class Unworded extends Error {}

const BLANK = /\{\{(\w+(?:, [\w()]+)?)\}\}/;
const CARD = /^(10|[2-9AJQK])([CDHS])$/;
/** Chinese and Japanese put no space after these. */
const FULL_WIDTH_STOP = /[。！？）」]$/;

/** @type {Record<string, (value: any, pen: Pen) => Piece[]>} */
export const FORMATS = {
  card: (code, pen) => [pen.card(code)],
  cards: (/** @type {(string | null)[]} */ row, pen) => [
    pen.isolate(spaced(row.map((code) => [pen.card(code)])), "ltr"),
  ],
  cardList: (/** @type {string[]} */ codes, pen) => listed(codes.map((code) => [pen.card(code)])),
  grouped: (number) => [number.toLocaleString(context.catalogue.locale)],
  percent: (share) => [share.toLocaleString(context.catalogue.locale, { style: "percent" })],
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
  const { templates, plurals } = context.catalogue;
  const form = typeof values.count === "number" ? plurals.select(values.count) : "other";
  const template =
    templates.get(`${key}_${context.name}`) ??
    templates.get(`${key}_${form}`) ??
    templates.get(`${key}_other`) ??
    templates.get(key);
  if (template === undefined) throw new Unworded(`The catalogue has no ${key}`);
  return fill(template, values, pen);
}

/**
 * A value's entry in a table of terms, the trick's or the page's own. A card's entry is that of its rank, and
 * `other` is for values that neither table lists.
 * @param {string} format The table's name. `theCard(2)` takes the second of the forms that an entry parts with `|`.
 * @param {unknown} value
 * @param {Pen} pen
 */
export function term(format, value, pen) {
  const [table, form = 1] = format.split(/[()]/);
  const [, rank, suit] = CARD.exec(`${value}`) ?? [];
  const entry = `term.${table}.${rank ? `rank${rank}` : value}`;
  const forms = [entry, `page.${entry}`, `page.term.${table}.other`]
    .map((key) => context.catalogue.templates.get(key))
    .find(Boolean)
    ?.split("|");
  if (!forms) throw new Unworded(`The catalogue has no ${entry}`);
  return fill(forms[Number(form) - 1] ?? forms[0], { value, suit }, pen);
}

/**
 * @param {string} template
 * @param {Values} values
 * @param {Pen} pen
 * @returns {Piece[]}
 */
function fill(template, values, pen) {
  return template.split(BLANK).flatMap((piece, place) => {
    if (place % 2 === 0) return piece ? [piece] : [];
    const [name, format] = piece.split(", ");
    if (values[name] === undefined) throw new Unworded(`"${template}" needs a value for ${name}`);
    if (!format) return asItIs(values[name], pen);
    return format in FORMATS ? FORMATS[format](values[name], pen) : term(format, values[name], pen);
  });
}

/**
 * @param {any} value
 * @param {Pen} pen
 * @returns {Piece[]}
 */
function asItIs(value, pen) {
  if (typeof value === "number") return [context.catalogue.numbers.format(value)];
  return value?.key ? render(value.key, value.values, pen) : [pen.isolate([`${value}`])];
}

/**
 * One after another, with a space where the language has one.
 * @param {Piece[][]} items
 */
export function spaced(items) {
  return items.flatMap((item, place) =>
    place && !FULL_WIDTH_STOP.test(`${items[place - 1].slice(-1)}`) ? [" ", ...item] : item,
  );
}

/** @param {Piece[][]} items */
function listed(items) {
  return context.catalogue.lists
    .formatToParts(items.map((_, place) => `${place}`))
    .flatMap(({ type, value }) => (type === "element" ? items[Number(value)] : value));
}
