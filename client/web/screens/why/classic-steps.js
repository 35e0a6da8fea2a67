/** The pictures for the deck of 52: the puzzle, the three facts that solve it, and all three at work. */

import { card } from "../../cards/card.js";
import { picture } from "../../cards/pictures.js";
import { cardName, phrase, t } from "../../i18n/words.js";
import { DECKS, RANKS, split } from "../../lib/deck.js";
import { h, put } from "../../lib/dom.js";
import { deal, permutations } from "../../lib/shuffling.js";
import { suitShape } from "../../lib/suits.js";
import { rowFor } from "../../routine/laying.js";
import { rankOf } from "../../routine/routine.js";
import { button } from "../../ui/controls.js";
import { CLOCK, stepsBetween } from "./counting.js";
import { actions, CLASSIC, caption, clock, shuffler, slider, squares } from "./pieces.js";

const DECK = DECKS.standard.flat();
const FOUR = ["3D", "7S", "8C", "QH"];
const THREE = ["2H", "7H", "QH"];
const HAND = 5;

/** Each order that the reader finds lights one of the cards that remain. */
export function tooFewOrders() {
  const orders = permutations(FOUR).map(String);
  const rest = DECK.filter((code) => !FOUR.includes(code));
  /** @type {Set<string>} */
  const found = new Set();
  const [board, says] = [h("div"), caption()];

  /** @param {string[]} more */
  function find(more) {
    for (const order of more) found.add(order);
    const lit = rest.map((_, at) => (found.has(orders[at]) ? "lit" : ""));
    put(
      board,
      squares("why-rest", lit, (at) => card(rest[at], { compact: true })),
    );
    put(says, found.size < orders.length ? t("why.puzzle.some", { count: found.size }) : t("why.puzzle.all"));
  }

  const row = shuffler(FOUR, (order) => find([String(order)]));
  return [row, board, says, actions(button(t("why.puzzle.findAll"), () => find(orders)))];
}

/** Four holes, and five cards to put in them. */
export function pigeonholes() {
  /** @type {string[]} */
  let hand = [];
  const says = caption();
  const holes = DECKS.standard.map((cards) => {
    const { suit } = split(cards[0]);
    const pile = h("span", { class: "why-pile" });
    const onclick = () => {
      const kept = hand.length < HAND ? hand : [];
      const unused = cards.filter((code) => !kept.includes(code));
      show([...kept, ...deal(unused, 1)]);
    };
    const props = { type: "button", "aria-label": t(`why.suits.deal.${suit}`), onclick };
    return { suit, pile, hole: h("button", props, suitShape(suit), pile) };
  });

  /** @param {string[]} cards */
  function show(cards) {
    hand = cards;
    const piles = holes.map(({ suit }) => hand.filter((code) => split(code).suit === suit));
    for (const [at, { hole, pile }] of holes.entries()) {
      put(
        pile,
        piles[at].map((code) => card(code)),
      );
      hole.classList.toggle("shared", piles[at].length > 1);
    }
    const [first, second] = piles.find((pile) => pile.length > 1) ?? [];
    if (first) put(says, phrase("why.suits.pair", { first, second }));
    else if (hand.length === holes.length) put(says, t("why.suits.full"));
    else put(says, t("why.suits.toGo", { count: HAND - hand.length }));
  }

  show([]);
  return [
    h(
      "div",
      { class: "why-holes", "data-repeats": true },
      holes.map(({ hole }) => hole),
    ),
    says,
    actions(
      button(t("why.suits.random"), () => show(deal(DECK, HAND))),
      button(t("why.suits.clear"), () => show([])),
    ),
  ];
}

/** Two spades, and the shorter way from one to the other. */
export function shorterWay() {
  const spade = (/** @type {number} */ rank) => `${RANKS[rank - 1]}S`;
  const range = { min: 1, max: CLOCK, spoken: (/** @type {number} */ rank) => cardName(spade(rank)) };
  const [dial, says] = [h("div"), caption()];
  const one = slider(t("why.clock.one"), { ...range, value: 10 }, draw);
  const other = slider(t("why.clock.other"), { ...range, value: 3 }, draw);

  function draw() {
    const [a, b] = [one.read(), other.read()];
    const [from, to] = stepsBetween(a, b) < stepsBetween(b, a) ? [a, b] : [b, a];
    const count = stepsBetween(from, to);
    put(dial, clock(from, count));
    const values = { key: spade(from), hidden: spade(to), count, back: CLOCK - count };
    put(says, count ? phrase("why.clock.steps", values) : t("why.clock.same"));
  }

  draw();
  return [dial, says, one.element, other.element];
}

/** Three cards, and the number that their order means. */
export function sixOrders() {
  const orders = permutations(THREE);
  const [table, says] = [h("div"), caption()];
  const row = shuffler(THREE, (laid) => {
    const at = orders.map(String).indexOf(String(laid));
    const figures = orders.map((cards, each) => ({ cards, label: `${each + 1}`, marked: each === at }));
    put(table, picture({ kind: "orders", figures }));
    put(says, t("why.orders.means", { order: patternOf(at + 1), number: at + 1 }));
  });
  return [row, table, says];
}

/** Any hand as the assistant lays it, for the reader to work out before the hidden card is turned. */
export function wholeTrick() {
  const [table, says] = [h("div", { class: "why-apart" }), caption()];
  const next = button("", () => (turned ? show(deal(DECK, HAND), false) : show(hand, true)));
  let [hand, turned] = [[...FOUR, "KS"], true];

  /**
   * @param {string[]} cards
   * @param {boolean} faceUp
   */
  function show(cards, faceUp) {
    [hand, turned] = [cards, faceUp];
    const { row, hidden } = rowFor(CLASSIC, hand);
    const key = /** @type {string} */ (row[0]);
    const count = stepsBetween(rankOf(key), rankOf(hidden));
    const figures = [...row, turned ? hidden : null].map((code) => ({
      cards: [code],
      marked: turned && (code === key || code === hidden),
    }));
    put(table, picture({ kind: "cards", figures }));
    const values = { row, key, hidden, count, order: patternOf(count) };
    put(says, phrase(turned ? "why.together.reading" : "why.together.ask", values));
    put(next, turned ? t("why.dealAgain") : t("why.together.turn"));
  }

  show(hand, turned);
  return [table, says, actions(next)];
}

/**
 * The order of low, middle and high that means a number, such as `LHM`.
 * @param {number} number
 */
function patternOf(number) {
  return CLASSIC.table.split("-")[number - 1];
}
