/** A card as an element. Its width is the CSS variable `--card`, which any ancestor may set. */

import { cardName } from "../i18n/words.js";
import { split } from "../lib/deck.js";
import { h, styled } from "../lib/dom.js";
import { back, compactFace, face } from "./art.js";

/** @typedef {{compact?: boolean}} Look `compact` suits a card under about 60 px wide. */

/**
 * A card on the table. Null lies face down.
 * @param {string | null} code
 * @param {Look} [look]
 */
export function card(code, look = {}) {
  return h("span", { ...identity(code), role: "img" }, drawing(code, look));
}

/**
 * A card to tap.
 * @param {string} code
 * @param {() => void} onclick
 * @param {Look} [look]
 */
export function cardButton(code, onclick, look = {}) {
  return h("button", { ...identity(code), type: "button", onclick }, drawing(code, look));
}

/**
 * Cards side by side on one line, left to right in every locale.
 * @param {readonly (string | null)[]} codes
 * @param {string} label
 * @param {Look} [look]
 */
export function cardLine(codes, label, look = {}) {
  return h(
    "div",
    { class: "cards", role: "group", "aria-label": label },
    codes.map((code) => card(code, look)),
  );
}

/**
 * Cards spread in a fan, for show. Screen readers skip it.
 * @param {readonly (string | null)[]} codes
 */
export function fan(codes) {
  return spreadOut(codes.map((code) => card(code)));
}

/**
 * A fan of cards that are drawn already.
 * @param {HTMLElement[]} cards
 */
export function spreadOut(cards) {
  const middle = (cards.length - 1) / 2;
  const leaning = cards.map((each, place) => styled(each, { lean: place - middle }));
  return h("div", { class: "fan", "aria-hidden": "true" }, leaning);
}

/** The outline of a card that is yet to be laid. */
export function emptyPlace() {
  return h("span", { class: "card empty" });
}

/** @param {string | null} code */
function identity(code) {
  return { class: "card", "aria-label": cardName(code), "data-suit": code && split(code).suit };
}

/**
 * @param {string | null} code
 * @param {Look} look
 */
function drawing(code, { compact }) {
  if (code === null) return back();
  return compact ? compactFace(code) : face(code);
}
