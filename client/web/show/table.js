/** The felt, where one round's story is told: the hand, the row, the call, and the hidden card turning over. */

import { compactFace } from "../cards/art.js";
import { card, cardLine, fan } from "../cards/card.js";
import { spaced } from "../i18n/render.js";
import { phrase, t } from "../i18n/words.js";
import { split } from "../lib/deck.js";
import { h, styled } from "../lib/dom.js";
import { blanks } from "./cue.js";
import { slots } from "./givers.js";
import { live, liveParts, liveText } from "./live.js";
import { mystery, sparks, wax } from "./props.js";

/** @import {Visit} from "../net/visit.js" */

/** @param {Visit} visit */
export function table(visit) {
  // Whoever arrives after the call, or from guessing, finds the row already lying there.
  const felt = h("div", { class: visit.state.call || visit.guess ? "felt table" : "felt table dealing" });
  return liveParts(visit, felt, () => {
    const { row, seal, hand, settings, givers } = visit.state;
    const backs = Array(settings.hand_size).fill(null);
    const giving = !!givers?.length && !hand && !row;
    return [
      giving && ["givers", () => giversSlots(visit)],
      !seal && !giving && ["deck", () => fan(Array(7).fill(null))],
      !!seal && !row && !giving && ["hand", () => held(hand ?? backs)],
      row && ["row", () => laid(row, t("cards.row"), "row")],
      row && ["finale", () => finale(visit)],
      !!seal && ["seal", () => waxSeal(visit)],
    ];
  });
}

/**
 * Cards that arrive one after another.
 * @param {readonly (string | null)[]} codes
 * @param {string} label
 * @param {string} look
 */
export function laid(codes, label, look) {
  const line = cardLine(codes, label);
  line.classList.add(look);
  for (const [place, each] of [...line.querySelectorAll("span")].entries()) styled(each, { place });
  return line;
}

/**
 * The hand, while the assistant thinks.
 * @param {readonly (string | null)[]} codes
 */
export function held(codes) {
  const line = cardLine([], t("cards.hand"));
  line.classList.add("held");
  line.append(...codes.map((code, place) => styled(h("div", { class: "bobbing" }, card(code)), { place })));
  return line;
}

/**
 * How the audience did at playing along, once the card is turned. Null if nobody played.
 * @param {Visit} visit
 */
export function tally(visit) {
  const { receipt } = visit.state;
  if (!receipt?.audience.guesses) return null;
  const { guesses, correct } = receipt.audience;
  const own = visit.guess && (visit.guess === receipt.hidden ? "show.yourGuessRight" : "show.yourGuessWrong");
  const total = !(visit.demo && guesses === 1) && t("show.tally", { count: guesses, correct });
  return h(
    "p",
    { class: "tally verdict" },
    spaced([...(total ? [[total]] : []), ...(own ? [phrase(own, blanks(visit))] : [])]),
  );
}

/** @param {Visit} visit */
function waxSeal(visit) {
  const words = () => (visit.state.receipt ? t("game.wasSealed") : t("game.sealed"));
  return h("p", { class: "seal" }, wax(), liveText(visit, h("span"), words));
}

/** @param {Visit} visit */
function giversSlots(visit) {
  return liveParts(visit, h("ol", { class: "givers", "aria-label": t("cards.hand") }), () =>
    slots(visit.state),
  );
}

/**
 * The call, beside the hidden card.
 * @param {Visit} visit
 */
function finale(visit) {
  return liveParts(visit, h("div", { class: "finale" }), () => {
    const { call, receipt } = visit.state;
    return [
      !!call && [`call ${visit.state.called_by}`, () => callSlip(call, phrase("show.says", blanks(visit)))],
      ["hidden", () => hiddenCard(visit)],
      !!receipt?.correct && ["sparks", sparks],
    ];
  });
}

/**
 * @param {string} call
 * @param {import("../lib/dom.js").Child} caption
 */
export function callSlip(call, caption) {
  const label = t("show.theCall", { card: call });
  return h(
    "div",
    { class: "slip card", role: "img", "aria-label": label, "data-suit": split(call).suit },
    h("span", {}, caption),
    compactFace(call),
  );
}

/** @param {Visit} visit */
function hiddenCard(visit) {
  const back = mystery();
  const turning = h("div", { class: "turning" }, back);
  return live(visit, h("div", { class: "hidden-card" }, turning), (element) => {
    const { receipt } = visit.state;
    if (!receipt || element.classList.contains("turned")) return;
    element.classList.add("turned", receipt.correct ? "hit" : "miss");
    back.setAttribute("aria-hidden", "true");
    turning.append(card(receipt.hidden));
  });
}
