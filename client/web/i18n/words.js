/** All that the page says: its own words, by their keys under `page`, and the server's, by key and values. */

import { split } from "../lib/deck.js";
import { h } from "../lib/dom.js";
import { suitShape } from "../lib/suits.js";
import { context, loadWords } from "./catalogue.js";
import { render, term, Unworded } from "./render.js";

/** @import {Pen, Piece, Values} from "./render.js" */
/** @typedef {{key?: string, values?: Values}} Words */

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** @type {Pen} */
const PLAIN = { card: (code) => code ?? "XX", isolate: isolateInText };
/** @type {Pen} */
const DRAWN = { card: mention, isolate: (pieces, dir) => h("bdi", { dir }, pieces) };

/**
 * The page's words as plain text, for an attribute or for words that draw no card.
 * @param {string} key
 * @param {Values} [values]
 */
export function t(key, values) {
  return own(key, values, PLAIN).join("");
}

/**
 * The page's words as nodes, with cards drawn and names isolated.
 * @param {string} key
 * @param {Values} [values]
 */
export function phrase(key, values) {
  return own(key, values, DRAWN);
}

/**
 * Whether the page has these words.
 * @param {string} key
 */
export function has(key) {
  return context.catalogue.templates.has(`page.${key}`);
}

/**
 * The page's words as a value, for the blank of other words or for a refusal.
 * @param {string} key
 * @returns {Words}
 */
export function wordsOf(key) {
  return { key: `page.${key}`, values: {} };
}

/**
 * The server's words as nodes, or its English if this page does not know them.
 * @param {Words | null | undefined} words
 * @param {string} english
 */
export function worded(words, english) {
  return known(words) ?? (english ? [english] : []);
}

/**
 * A field of a reply from `api/`, which has its key and values beside it.
 * @template {string} Name
 * @param {Record<Name, string> & Partial<Record<`${Name}_words`, Words | null>>} reply
 * @param {Name} name
 */
export function wordedField(reply, name) {
  const fields = /** @type {Record<string, any>} */ (reply);
  return worded(fields[`${name}_words`], fields[name]);
}

/**
 * Waits until these words of the server's can be said. What tells of the method is fetched only now.
 * If it does not come, the server's English will do.
 * @param {Words} words
 * @param {"secret" | "refusals"} [section]
 */
export async function prepareWords(words, section = "secret") {
  if (words.key && !known(words)) await loadWords(section).catch(() => {});
}

/**
 * A card as a person says it: "queen of hearts", or "93". Null is a card that lies face down.
 * @param {string | null} code
 */
export function cardName(code) {
  return code === null ? t("cards.faceDown") : term("cardName", code, PLAIN).join("");
}

/** @param {Words | null | undefined} words */
function known(words) {
  try {
    return words?.key ? render(words.key, words.values ?? {}, DRAWN) : null;
  } catch (error) {
    if (error instanceof Unworded) return null;
    throw error;
  }
}

/**
 * A gap in the catalogue is reported, and does not stop the show.
 * @param {string} key
 * @param {Values | undefined} values
 * @param {Pen} pen
 * @returns {Piece[]}
 */
function own(key, values, pen) {
  try {
    return render(`page.${key}`, values ?? {}, pen);
  } catch (error) {
    console.error(error);
    return [key];
  }
}

/**
 * What `<bdi>` does, with Unicode's isolates. They are left out where all the text runs left to right.
 * @param {Piece[]} pieces
 * @param {"ltr"} [direction]
 */
function isolateInText(pieces, direction) {
  const text = pieces.join("");
  if (context.catalogue.direction === "ltr" && !RIGHT_TO_LEFT.test(text)) return text;
  return `${direction ? "\u2066" : "\u2068"}${text}\u2069`;
}

/**
 * A card in a line of text. It is copied as its code, and a screen reader hears its name.
 * @param {string | null} code Null lies face down.
 */
function mention(code) {
  if (code === null) {
    const letters = h("span", { "aria-hidden": "true" }, "XX");
    return h("span", { class: "mention face-down", "data-name": cardName(code), translate: "no" }, letters);
  }
  const { rank, suit } = split(code);
  if (!suit) return rank;
  const seen = h(
    "span",
    { "aria-hidden": "true" },
    rank,
    h("span", { class: "unseen" }, suit),
    suitShape(suit),
  );
  return h(
    "span",
    { class: "mention", "data-suit": suit, "data-name": cardName(code), dir: "ltr", translate: "no" },
    seen,
  );
}
