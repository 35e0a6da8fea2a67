/** How the rest of the house is getting on, for a guest who cannot see the stage. */

import { spaced } from "../../i18n/render.js";
import { phrase, t } from "../../i18n/words.js";
import { h, put, styled } from "../../lib/dom.js";
import { heatMap } from "../../show/heat.js";
import { live } from "../../show/live.js";
import { isAloud } from "../../show/moment.js";

/** @import {Spectator, State} from "../../lib/protocol.js" */

/**
 * It is no live region: a screen reader would say it every two seconds.
 * @param {import("../../net/visit.js").Visit} visit
 */
export function guessCount(visit) {
  return live(visit, h("p", { class: "guess-count" }), (line) => {
    const { count = 0, of = 0 } = visit.guessed ?? {};
    line.hidden = !of || (visit.demo && of === 1);
    put(styled(line, { share: count / (of || 1) }), t("play.guessed", { count, of }));
  });
}

/**
 * Who has yet to guess, which only the host is told.
 * @param {import("../../net/visit.js").Visit} visit
 * @returns {import("../../lib/dom.js").Keyed | false}
 */
export function yetToGuess({ guessed, state, welcome }) {
  const { awaited = [], count = 0, of = 0 } = guessed ?? {};
  const names = awaited.filter(({ member }) => member !== welcome.member).map(({ name }) => name);
  const more = of - count - awaited.length;
  const words = [phrase("play.awaited", { names }), ...(more > 0 ? [[t("show.more", { count: more })]] : [])];
  const closed = isAloud(state) && state.turn?.command === "call";
  return (
    names.length > 0 &&
    !closed && [JSON.stringify([names, more]), () => h("p", { class: "note awaited" }, spaced(words))]
  );
}

/** @param {State} state */
export function spread(state) {
  return h("div", { class: "verdict" }, h("p", { class: "caption" }, t("play.spread")), heatMap(state));
}

/**
 * Those who named the card, as far as one line holds them.
 * @param {readonly Spectator[]} named
 */
export function winners(named) {
  const names = named.map(({ name }) => name);
  return h("p", { class: "got-it verdict" }, phrase("play.winners", { names }));
}
