/** Duets on the stage: a wall of pairs that light up hand by hand, under the house's count of right calls. */

import { fan } from "../../cards/card.js";
import { t } from "../../i18n/words.js";
import { h, keep, styled, svg } from "../../lib/dom.js";
import { pip } from "../../lib/suits.js";
import { live, liveParts, liveText } from "../../show/live.js";
import { isPublic, nameOf } from "../../show/names.js";
import { columnsFor, HANDS, outcomes } from "./wall-plan.js";

/** @import {Keyed} from "../../lib/dom.js" */
/** @import {PartsPair as Pair} from "../../lib/protocol.js" */
/** @import {Visit} from "../../net/visit.js" */

const SUITS = ["S", "H", "C", "D"];

/** @param {Visit} visit */
export function wall(visit) {
  // Until there is a pair to show.
  return liveParts(visit, h("div", { class: "duets" }), () =>
    visit.duets?.pairs
      ? [
          ["count", () => houseCount(visit)],
          ["wall", () => pairs(visit)],
        ]
      : [["deck", () => fan(Array(7).fill(null))]],
  );
}

/** @param {Visit} visit */
function pairs(visit) {
  const tiles = h("ul", { class: "wall" });
  liveParts(visit, tiles, () => {
    const { tables = [], pairs = 0 } = visit.duets ?? {};
    const more = pairs - tables.length;
    // The last place on a full wall counts those who are not on it.
    const shown = more > 0 ? tables.slice(0, -1) : tables;
    const across = columnsFor(tables.length);
    styled(tiles, { across, down: Math.ceil(tables.length / across) || 1 });
    const hidden = isPublic(visit.state);
    const rest = () => h("li", { class: "more" }, t("show.more", { count: pairs - shown.length }));
    return [
      ...shown.map((pair) => /** @type {Keyed} */ ([`${idOf(pair)} ${hidden}`, () => tile(visit, pair)])),
      more > 0 && [`+${more}`, rest],
    ];
  });
  return tiles;
}

/** @param {Pair} pair */
function idOf({ players }) {
  return players.map(({ member }) => member).join(" ");
}

/** @param {Visit} visit */
function houseCount(visit) {
  const counts = () => visit.duets ?? { pairs: 0, done: 0, played: 0, right: 0 };
  const right = liveParts(visit, h("strong"), () => [
    [`${counts().right}`, () => h("b", {}, counts().right)],
  ]);
  const finished = liveText(visit, h("span"), () => t("stage.pairsDone", counts()));
  const meter = live(visit, h("p", { class: "meter" }, finished), (element) => {
    const { pairs, done } = counts();
    styled(element, { share: pairs && done / pairs });
  });
  return h("div", { class: "house-count" }, h("p", {}, t("stage.rightCalls"), right), meter);
}

/**
 * @param {Visit} visit
 * @param {Pair} pair
 */
function tile(visit, pair) {
  const names = !isPublic(visit.state) && pair.players.map((each) => h("bdi", {}, nameOf(each)));
  const hands = h("div", { class: "hands", role: "img" });
  /** @type {boolean[]} */
  let known = [];
  return live(visit, h("li", {}, hands, names && h("p", {}, names)), (element) => {
    const now = visit.duets?.tables?.find((each) => idOf(each) === idOf(pair));
    if (!now) return;
    known = outcomes(known, now);
    element.classList.toggle("done", now.played >= HANDS);
    hands.setAttribute("aria-label", t("stage.pairRight", now));
    keep(hands, ...SUITS.map((suit, hand) => lamp(suit, known[hand])));
  });
}

/**
 * A hand as a small card: face down until it is played, and then gold if the call was right.
 * @param {string} suit
 * @param {boolean | undefined} right
 * @returns {Keyed}
 */
function lamp(suit, right) {
  const look = right === undefined ? "unplayed" : right ? "right" : "missed";
  const build = () => svg("svg", { class: look, viewBox: "-15 -21 30 42" }, right && pip(suit, 0, 0, 0.9));
  return [`${suit} ${look}`, build];
}
