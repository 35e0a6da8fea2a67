/** The arithmetic of the trick, for a hand of any size. Cards of a numbered deck are numbers from 1. */

import { permutations } from "../../lib/shuffling.js";

export const CLOCK = 13;

/**
 * How many orders so many cards have.
 * @param {number} cards
 * @returns {number}
 */
export function factorial(cards) {
  return cards < 2 ? 1 : cards * factorial(cards - 1);
}

/**
 * The steps clockwise from one rank to another.
 * @param {number} from
 * @param {number} to
 */
export function stepsBetween(from, to) {
  return (to - from + CLOCK) % CLOCK;
}

/**
 * How many different rows of four, and hands of five, a deck has.
 * @param {number} deck
 */
export function rowsAndHands(deck) {
  const rows = deck * (deck - 1) * (deck - 2) * (deck - 3);
  return { rows, hands: (rows * (deck - 4)) / factorial(5) };
}

/**
 * The largest deck for a hand of this size, when only the order of face-up cards can speak.
 * @param {number} hand
 */
export function largestDeck(hand) {
  return factorial(hand) + hand - 1;
}

/**
 * Kleber's rule for the card to hide: the remainder of the hand's total is its place from the lowest, from 0.
 * @param {readonly number[]} hand
 */
export function toHide(hand) {
  const total = hand.reduce((sum, card) => sum + card, 0);
  const place = total % hand.length;
  return { total, place, hidden: rising(hand)[place] };
}

/**
 * The cards of the largest deck that the rule would hide from beside these, from low to high.
 * @param {readonly number[]} shown
 */
export function suspects(shown) {
  const deck = Array.from({ length: largestDeck(shown.length + 1) }, (_, at) => at + 1);
  return deck.filter((card) => !shown.includes(card) && toHide([...shown, card]).hidden === card);
}

/**
 * The row for a hand: the first order stands for the first suspect, and so on.
 * @param {readonly number[]} hand
 */
export function kleberRow(hand) {
  const { hidden } = toHide(hand);
  const shown = rising(hand).filter((card) => card !== hidden);
  return permutations(shown)[suspects(shown).indexOf(hidden)];
}

/** @param {readonly number[]} cards */
export function rising(cards) {
  return [...cards].sort((a, b) => a - b);
}
