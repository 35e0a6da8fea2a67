/** The audience's guesses, as a heat map of the deck. Only the receipt can mark the hidden card on it. */

import { t } from "../i18n/words.js";
import { DECKS, split } from "../lib/deck.js";
import { styled, svg } from "../lib/dom.js";
import { pip } from "../lib/suits.js";

/** @import {State} from "../lib/protocol.js" */

const CELL = 20;
const MOST_SPOKEN = 3;

/**
 * It is as wide as its container. Build it again once there is a receipt.
 * @param {State} state
 * @param {number} [numbersAcross] How many cards of the numbered deck go on a line.
 */
export function heatMap(state, numbersAcross = 16) {
  const spread = state.spread ?? {};
  const groups = DECKS[state.receipt?.deck ?? state.settings.deck];
  const suited = !!split(groups[0][0]).suit;
  const across = suited ? groups[0].length : numbersAcross;
  const cards = groups.flat();
  const most = Math.max(1, ...Object.values(spread));
  const margin = suited ? CELL : 0;
  const cells = cards.map((code, place) => {
    const drawn = cell(state, code, spread[code] ?? 0, most);
    const [x, y] = [margin + (place % across) * CELL, Math.floor(place / across) * CELL];
    drawn.setAttribute("transform", `translate(${x} ${y})`);
    return drawn;
  });
  const size = [margin + across * CELL, Math.ceil(cards.length / across) * CELL];
  return svg(
    "svg",
    {
      class: suited ? "heat-map" : "heat-map numbered",
      viewBox: `-1 -1 ${size[0] + 2} ${size[1] + 2}`,
      role: "img",
      "aria-label": spoken(spread),
    },
    suited && groups.map(([code], line) => suitMark(split(code).suit, line)),
    cells,
  );
}

/**
 * The cards that were guessed, each with its count, the most guessed first.
 * @param {Readonly<Record<string, number>>} spread
 */
export function favourites(spread) {
  return Object.entries(spread).sort(([, some], [, others]) => others - some);
}

/**
 * @param {State} state
 * @param {string} code
 * @param {number} count
 * @param {number} most
 */
function cell({ row, receipt }, code, count, most) {
  const verdict = receipt && (receipt.hidden === code ? "right" : "wrong");
  const looks = [count && "guessed", row?.includes(code) && "shown", verdict];
  const box = { x: 1, y: 1, width: CELL - 2, height: CELL - 2, rx: 2.5 };
  const drawn = svg(
    "g",
    { class: looks.filter(Boolean).join(" "), "data-card": code },
    svg("rect", box),
    svg("text", { x: CELL / 2, y: count ? 9.8 : 13.2 }, split(code).rank),
    count > 0 &&
      svg(
        "text",
        { class: count > 999 ? "count long" : "count", x: CELL / 2, y: 17 },
        t("game.times", { count }),
      ),
    verdict === "right" && svg("rect", { ...box, class: "ring" }),
  );
  return styled(drawn, { heat: count / most });
}

/**
 * @param {string} suit
 * @param {number} line
 */
function suitMark(suit, line) {
  return svg("g", { class: "suit", "data-suit": suit }, pip(suit, CELL / 2 - 1, (line + 0.5) * CELL, 0.65));
}

/** @param {Readonly<Record<string, number>>} spread */
function spoken(spread) {
  const first = favourites(spread).slice(0, MOST_SPOKEN);
  if (!first.length) return t("game.noGuesses");
  return t("game.spread", { cards: first.map(([card, count]) => t("game.votes", { card, count })) });
}
