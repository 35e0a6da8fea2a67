/** A person's own points and rank, and what there is to play for. */

import { t } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { intervalOf } from "../../show/moment.js";

/** @import {Score, State} from "../../lib/protocol.js" */

/**
 * As a `verdict`, it waits for the card to turn.
 * @param {Score} score
 * @param {boolean} withGain Whether it is about the round that has just ended.
 */
export function standing({ gained, points, rank, of }, withGain) {
  return h(
    "ul",
    { class: withGain ? "standing verdict" : "standing", "aria-label": t("play.standing") },
    withGain && h("li", { class: gained ? "gain" : "gain none" }, t("play.gained", { count: gained })),
    h("li", {}, t("play.points", { count: points })),
    rank !== null && of > 1 && h("li", {}, t("play.rank", { rank, of })),
  );
}

/**
 * For a guest who waits while others pick and lay out the cards.
 * @param {State} state
 * @param {Score | null} score
 */
export function turnToCome({ settings, you }, score) {
  return h(
    "div",
    { class: "turn-to-come" },
    h("h2", {}, t("play.turnToCome")),
    !you.late && h("p", { class: "note" }, t(`play.worth.${settings.deck}`)),
    !!score?.points && standing(score, false),
  );
}

/**
 * For a guest who came after the seal, and so might have seen the hand.
 * @param {State} state
 * @returns {import("../../lib/dom.js").Keyed | false}
 */
export function forFun(state) {
  const playing = state.you.role === "audience" && !!state.seal && !intervalOf(state) && !state.explanation;
  return state.you.late && playing && ["for fun", () => h("p", {}, t("play.forFun"))];
}
