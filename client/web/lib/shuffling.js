/** Cards in other orders. Nothing here is secret or scored, so `Math.random` will do. */

/**
 * So many different cards, at random.
 * @template Card
 * @param {readonly Card[]} deck
 * @param {number} count
 */
export function deal(deck, count) {
  const left = [...deck];
  return Array.from({ length: count }, () => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}

/**
 * Every order. Those of cards that are given from low to high come as in a dictionary.
 * @template Card
 * @param {readonly Card[]} cards
 * @returns {Card[][]}
 */
export function permutations(cards) {
  if (!cards.length) return [[]];
  return cards.flatMap((first) =>
    permutations(cards.filter((other) => other !== first)).map((rest) => [first, ...rest]),
  );
}
