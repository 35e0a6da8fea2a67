/** The assistant's side, found by trying every row on the magician's. */

import { permutations } from "../lib/shuffling.js";
import { fifthCard } from "./routine.js";

/** Which places lie face down, as the bits of a number. */
const TURNINGS = Array.from({ length: 16 }, (_, bits) => bits);

/**
 * A row of the hand that gives its fifth card. There always is one.
 * @param {import("./routine.js").Routine} routine
 * @param {readonly string[]} hand
 * @param {string | null} [chosen] The card that must be hidden, where the friend chooses.
 */
export function rowFor(routine, hand, chosen) {
  for (const [hidden, ...cards] of permutations(hand)) {
    if (chosen && hidden !== chosen) continue;
    for (const bits of routine.faceDown ? TURNINGS : [0]) {
      const row = cards.map((code, place) => ((bits >> place) & 1 ? null : code));
      if (fifthCard(routine, row) === hidden) return { row, hidden };
    }
  }
  throw new Error(`No row gives a card of ${hand}`);
}
