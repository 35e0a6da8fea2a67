/** The catalogue: cards, pickers and pictures. */

export const CARDS = {
  name: "{rank} of {suit}",
  /** @type {Record<string, string>} */
  ranks: { A: "ace", J: "jack", Q: "queen", K: "king" },
  /** @type {Record<string, string>} */
  suits: { C: "clubs", D: "diamonds", H: "hearts", S: "spades" },
  faceDown: "face-down card",
  deck: "The deck. Arrow keys move between cards.",
  range: "{first}–{last}",
  full: "That is all {count}. Take one back to change it.",
  hand: "The hand",
  row: "The row",
  place: "Place {place}",
  turnDown: "Turn down",
  turnDownCard: "Turn down {card}",
  /** @type {Record<string, string>} */
  pictures: { cards: "Cards", clock: "The clock", orders: "The orders" },
};
