/** Which controls answer a question, and what a tap on them makes. No DOM. */

/** @import {Question} from "../../lib/protocol.js" */

/** More cards than this are picked from the deck. */
const MOST_LAID_OUT = 20;

/**
 * The question's picture of this kind, if it has one.
 * @param {{pictures?: Question["text"]["pictures"]} | null | undefined} words
 * @param {string} kind
 */
export function pictureOf(words, kind) {
  return words?.pictures?.find((each) => each.kind === kind);
}

/**
 * A `table` is answered on its own lines, and a `clock` on its own cards. `turning` is a row with cards to turn.
 * @param {Question} question
 * @param {boolean} faceDown Whether the method lays cards face down.
 */
export function formOf({ text, wants, cards, count, choices }, faceDown) {
  // Choices that are cards have an order of their own, which is not the table's.
  const lines = !choices[0]?.cards?.length && pictureOf(text, "orders")?.figures.length;
  if (wants === "choice") return lines === choices.length ? "table" : "choice";
  if (wants === "row" && faceDown) return "turning";
  const dial = pictureOf(text, "clock")?.figures.map((figure) => figure.cards[0]);
  if (count === 1 && cards.every((card) => dial?.includes(card))) return "clock";
  return cards.length > MOST_LAID_OUT ? "deck" : "cards";
}

/**
 * The places after a tap on a card: it goes in the first that is free, or comes back out of its own.
 * @param {readonly (string | null)[]} places
 * @param {string} card
 */
export function afterTap(places, card) {
  const at = places.indexOf(places.includes(card) ? card : null);
  return places.map((held, place) => (place !== at ? held : held ? null : card));
}
