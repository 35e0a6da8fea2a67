/** The decks' cards, by the codes that the wire uses: `10H`, or `93` in the numbered deck. */

const SUITS = [..."SHCD"];
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/**
 * Each deck's cards, in the groups that a picker shows: suits, or runs of numbers.
 * @type {Record<string, string[][]>}
 */
export const DECKS = {
  standard: SUITS.map((suit) => RANKS.map((rank) => rank + suit)),
  numbered: runs(124, 25),
};

/**
 * A card's rank and suit. A numbered card is all rank, and its suit is empty.
 * @param {string} code
 */
export function split(code) {
  const suit = SUITS.includes(code.slice(-1)) ? code.slice(-1) : "";
  return { rank: code.slice(0, code.length - suit.length), suit };
}

/**
 * @param {number} size
 * @param {number} length
 */
function runs(size, length) {
  const cards = Array.from({ length: size }, (_, place) => `${place + 1}`);
  return Array.from({ length: Math.ceil(size / length) }, (_, n) =>
    cards.slice(n * length, (n + 1) * length),
  );
}

/**
 * A row as the server reads it, with a card that lies face down in brackets.
 * @param {{cards: string[], down: string[]}} row
 */
export function written({ cards, down }) {
  return cards.map((code) => (down.includes(code) ? `(${code})` : code)).join(" ");
}
