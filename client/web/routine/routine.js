/**
 * The magician's side of `classic` and `choice`, for a phone with no network. It is the page's only copy of
 * those rules, and `tests/web/test_phone.py` holds it to `trick`.
 */

import { RANKS, split } from "../lib/deck.js";

/** @typedef {readonly (string | null)[]} Faces Four cards from left to right. Null lies face down. */
/** @typedef {{ace: string, suits: string, major: string, table: string, key?: string, count?: string}} Convention */
/** @typedef {Convention & {faceDown: boolean}} Routine `faceDown` is `choice`. */

const ORDERING = { ace: "LOW", suits: "CDHS", major: "RANK", table: "LMH-LHM-MLH-MHL-HLM-HML" };
const CLASSIC = { ...ORDERING, key: "1", count: "UP" };

/** @type {Map<string, Convention>} In capitals, since a method's string may be typed in either case. */
const NAMED = new Map([
  ["classic", CLASSIC],
  ["ace-high", { ...CLASSIC, ace: "HIGH", suits: "DCHS", table: "HML-HLM-MHL-MLH-LHM-LMH" }],
  ["twist", { ...CLASSIC, key: "SUM" }],
  ["choice", ORDERING],
]);
export const METHODS = [...NAMED.keys()];

/** @type {Record<string, (value: string) => boolean>} */
const ALLOWED = {
  ace: (value) => ["LOW", "HIGH"].includes(value),
  suits: (value) => [...value].sort().join("") === ORDERING.suits,
  major: (value) => ["RANK", "SUIT"].includes(value),
  table: (value) => value.split("-").sort().join() === ORDERING.table.split("-").sort().join(),
  key: (value) => ["1", "2", "3", "4", "SUM"].includes(value),
  count: (value) => ["UP", "DOWN"].includes(value),
};

/**
 * The routine that a string such as `classic,ace=high` describes, or else the part of it that is at fault.
 * @param {string} method
 * @returns {Routine | {fault: "method" | "setting" | "twice", text: string}}
 */
export function parseRoutine(method) {
  const plain = method.replace(/\p{Default_Ignorable_Code_Point}/gu, "").normalize("NFKC");
  const [name, ...pairs] = plain.split(",").map((part) => part.trim());
  const named = NAMED.get(name.toLowerCase());
  if (!named) return { fault: "method", text: name };
  /** @type {Record<string, string>} */
  const settings = {};
  for (const text of pairs.filter(Boolean)) {
    const [key, ...rest] = text.split("=").map((part) => part.trim().toLowerCase());
    const value = rest.join("=").toUpperCase();
    if (!Object.keys(named).includes(key) || !ALLOWED[key](value)) return { fault: "setting", text };
    if (key in settings) return { fault: "twice", text: key };
    settings[key] = value;
  }
  return { ...named, ...settings, faceDown: named === ORDERING };
}

/**
 * The hidden card, or null if no hand gives this row.
 * @param {Routine} routine
 * @param {Faces} row
 */
export function fifthCard(routine, row) {
  const up = row.filter((code) => code !== null);
  const hidden = routine.faceDown ? byOddOneOut(routine, row, up) : byKeyCard(routine, up);
  return row.includes(hidden) ? null : hidden;
}

/**
 * 1 for an ace, up to 13 for a king.
 * @param {string} code
 */
export function rankOf(code) {
  return RANKS.indexOf(split(code).rank) + 1;
}

/**
 * @param {Routine} routine
 * @param {string[]} row
 */
function byKeyCard(routine, row) {
  const total = row.reduce((sum, code) => sum + rankOf(code), 0);
  const key = row[routine.key === "SUM" ? (total - 1) % 4 : Number(routine.key) - 1];
  const steps = numberOf(routine, without(row, key));
  return RANKS[(rankOf(key) - 1 + (routine.count === "UP" ? steps : 13 - steps)) % 13] + split(key).suit;
}

/**
 * @param {Routine} routine
 * @param {Faces} row
 * @param {string[]} up
 */
function byOddOneOut(routine, row, up) {
  const [lowest] = ascending(routine, up);
  const suit = routine.suits[row.indexOf(up.length === 3 ? null : lowest)];
  if (up.length === 4) return RANKS[numberOf(routine, without(up, lowest)) - 1] + suit;
  if (up.length === 3) return RANKS[numberOf(routine, up) + 5] + suit;
  return up.length === 1 ? `K${suit}` : null;
}

/**
 * The number, from 1 to 6, that three cards mean in this order.
 * @param {Routine} routine
 * @param {string[]} three
 */
function numberOf(routine, three) {
  const heights = ascending(routine, three);
  return routine.table.split("-").indexOf(three.map((code) => "LMH"[heights.indexOf(code)]).join("")) + 1;
}

/**
 * @param {Routine} routine
 * @param {string[]} cards
 */
function ascending({ ace, suits, major }, cards) {
  const height = (/** @type {string} */ code) => {
    const rank = ace === "HIGH" && rankOf(code) === 1 ? 14 : rankOf(code);
    const suit = suits.indexOf(split(code).suit);
    return major === "RANK" ? rank * 4 + suit : suit * 14 + rank;
  };
  return [...cards].sort((a, b) => height(a) - height(b));
}

/**
 * @param {string[]} cards
 * @param {string} left
 */
function without(cards, left) {
  return cards.filter((code) => code !== left);
}
