/** The pictures for the largest deck: why there is a limit, how it is reached, and the limit for any hand. */

import { cardLine } from "../../cards/card.js";
import { picture } from "../../cards/pictures.js";
import { t } from "../../i18n/words.js";
import { address } from "../../lib/address.js";
import { DECKS } from "../../lib/deck.js";
import { h, put, styled } from "../../lib/dom.js";
import { deal } from "../../lib/shuffling.js";
import { button } from "../../ui/controls.js";
import { factorial, kleberRow, largestDeck, rising, rowsAndHands, suspects, toHide } from "./counting.js";
import { actions, caption, slider, squares } from "./pieces.js";

const HAND = 5;
const NUMBERS = DECKS.numbered.flat().map(Number);

/** A deck of any size: its unseen cards in the 5 × 24 places that there are, and its hands beside its rows. */
export function limit() {
  const places = factorial(HAND);
  const [board, bars, says] = [h("div"), h("div", { class: "why-bars" }), caption()];
  const size = slider(t("why.limit.size"), { min: HAND, max: 148, value: 52 }, draw);

  function draw() {
    const deck = size.read();
    const unseen = deck - (HAND - 1);
    const state = (/** @type {number} */ at) =>
      at < places ? (at < unseen ? "lit" : "") : at < unseen ? "over" : "none";
    put(
      board,
      squares(
        "why-places",
        Array.from({ length: places + factorial(HAND - 1) }, (_, at) => state(at)),
      ),
    );
    const { rows, hands } = rowsAndHands(deck);
    const bar = (/** @type {string} */ words, /** @type {number} */ amount) =>
      styled(h("p", { class: amount > rows && "over" }, words), { share: amount / Math.max(rows, hands) });
    put(bars, bar(t("why.limit.rows", { rows }), rows), bar(t("why.limit.hands", { hands }), hands));
    put(says, t(`why.limit.${hands < rows ? "spare" : hands > rows ? "over" : "exact"}`, { unseen }));
  }

  draw();
  const jump = (/** @type {number} */ deck) => button(t("why.limit.try", { deck }), () => size.set(deck));
  const best = largestDeck(HAND);
  return [board, bars, says, size.element, actions(jump(52), jump(best), jump(best + 1))];
}

/** A hand from 124, the card that Kleber's rule hides, and the 24 that the magician must choose among. */
export function reached() {
  const [table, says] = [h("div", { class: "stack" }), caption()];

  /** @param {number[]} hand */
  function show(hand) {
    const { total, place, hidden } = toHide(hand);
    const row = kleberRow(hand);
    const possible = suspects(row);
    const figures = rising(hand).map((number, at) => ({
      cards: [`${number}`],
      label: `${at}`,
      marked: at === place,
    }));
    const state = (/** @type {number} */ number) =>
      number === hidden
        ? "lit ringed"
        : possible.includes(number)
          ? "lit"
          : row.includes(number)
            ? "shown"
            : "";
    put(
      table,
      picture({ kind: "cards", figures }),
      h("p", { class: "why-caption" }, t("why.reached.hide", { total, place, hidden })),
      squares("why-numbers", NUMBERS.map(state), (at) => NUMBERS[at]),
      cardLine(row.map(String), t("cards.row")),
    );
    put(says, t("why.reached.says", { hidden, number: possible.indexOf(hidden) }));
  }

  show([23, 27, 59, 87, 93]);
  const lesson = h(
    "a",
    { class: "button quiet", href: address("learn?method=kleber") },
    t("why.reached.learn"),
  );
  return [
    table,
    says,
    actions(
      button(t("why.dealAgain"), () => show(deal(NUMBERS, HAND))),
      lesson,
    ),
  ];
}

/** A hand of any size, and its largest deck. */
export function anyHand() {
  const [table, says] = [h("div", { class: "stack why-any" }), caption()];
  const size = slider(t("why.any.size"), { min: 2, max: 8, value: HAND }, draw);

  function draw() {
    const hand = size.read();
    const deck = largestDeck(hand);
    const shown = Array.from({ length: hand - 1 }, (_, at) => `${at + 1}`);
    const product = Array.from({ length: hand }, (_, at) => hand - at).join(" × ");
    put(
      table,
      cardLine([...shown, null], t("cards.hand"), { compact: true }),
      h("p", { class: "why-sum", dir: "ltr" }, `(${product}) + ${hand - 1} = `, h("strong", {}, deck)),
    );
    put(says, t("why.any.says", { hand, orders: factorial(hand - 1), signals: factorial(hand), deck }));
  }

  draw();
  return [table, says, size.element];
}
