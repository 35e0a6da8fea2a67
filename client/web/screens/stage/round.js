/** A round on the stage: the table, what guests need while they guess, and then how they did. */

import { card } from "../../cards/card.js";
import { phrase, t } from "../../i18n/words.js";
import { h, put, styled } from "../../lib/dom.js";
import { countdown } from "../../show/countdown.js";
import { blanks } from "../../show/cue.js";
import { clues, evidence } from "../../show/evidence.js";
import { favourites, heatMap } from "../../show/heat.js";
import { live, liveParts, liveText } from "../../show/live.js";
import { isPublic } from "../../show/names.js";
import { wax } from "../../show/props.js";
import { table, tally } from "../../show/table.js";
import { actBadge } from "../../show/title.js";
import { chip, moreChip, widthOf } from "./chips.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {State} from "../../lib/protocol.js" */
/** @import {Visit} from "../../net/visit.js" */

/** The hue of the felt, round by round, so that no round looks like the few before it. */
const FELTS = [150, 215, 275, 185, 25, 95, 320];
const NUMBERS_ACROSS = 25;
const MOST_FAVOURITES = 3;
/** In `em`, over three lines. */
const ROOM_FOR_WINNERS = 50;

/** @param {Visit} visit */
export function round(visit) {
  const element = h("div", { class: "round" });
  styled(element, { felt: FELTS[(visit.state.round - 1) % FELTS.length] });
  return liveParts(visit, element, () => {
    const { state } = visit;
    const layout = layoutOf(state);
    element.dataset.layout = layout;
    const studying = layout === "evidence";
    return [
      [
        "table",
        () => h("div", { class: "baize" }, table(visit), assurance(visit), actBadge(state), timer(visit)),
      ],
      studying && ["evidence", () => panel(t("stage.evidence"), evidence(state))],
      studying && !state.settings.house_calls && !!state.show?.clues?.length && ["clues", () => clues(state)],
      !state.call && ["meter", () => meter(visit)],
      layout === "results" && ["results", () => results(visit)],
    ];
  });
}

/**
 * @param {string} heading
 * @param {Child[]} contents
 */
export function panel(heading, ...contents) {
  return h("section", { class: "panel" }, h("h2", {}, heading), ...contents);
}

/** @param {State} state */
function layoutOf({ call, spread, show }) {
  if (call) return Object.keys(spread ?? {}).length ? "results" : "call";
  return show?.evidence?.length && show.study ? "evidence" : "plain";
}

/**
 * The seal, and the fact that makes it a trick.
 * @param {Visit} visit
 */
function assurance(visit) {
  const words = () => {
    const { receipt, settings } = visit.state;
    if (receipt?.giver && !isPublic(visit.state)) return phrase("stage.givenBy", { giver: receipt.giver });
    if (receipt) return t("stage.wasSealed");
    return settings.house_calls ? t("stage.houseUnseen") : phrase("stage.unseen", blanks(visit));
  };
  return liveParts(visit, h("div", { class: "assurance" }), () => [
    !!visit.state.seal && ["seal", () => h("p", {}, wax(), liveText(visit, h("span"), words))],
  ]);
}

/** @param {Visit} visit */
function timer(visit) {
  return liveParts(visit, h("div", { class: "timer" }), () => [countdown(visit)]);
}

/**
 * How many have guessed. It keeps its place while it has nothing to say, so the table does not jump.
 * @param {Visit} visit
 */
function meter(visit) {
  const words = h("span");
  return live(visit, h("p", { class: "meter" }, words), (element) => {
    const { count = 0, of = 0 } = visit.guessed ?? {};
    element.classList.toggle("idle", !of);
    put(words, of > 0 && t("stage.guessed", { count, of }));
    styled(element, { share: of && count / of });
  });
}

/** @param {Visit} visit */
function results(visit) {
  return liveParts(visit, h("div", { class: "results" }), () => {
    const { state } = visit;
    const named = JSON.stringify([state.winners, isPublic(state)]);
    return [
      [`heat ${!!state.receipt}`, () => heatMap(state, NUMBERS_ACROSS)],
      state.receipt ? [named, () => winners(visit)] : ["favourites", () => mostGuessed(state)],
    ];
  });
}

/** @param {State} state */
function mostGuessed({ spread }) {
  const all = favourites(spread ?? {});
  const first = all.filter(([, count]) => count > 1).slice(0, MOST_FAVOURITES);
  if (!first.length) return h("div", {}, h("h2", {}, t("stage.allDiffer", { count: all.length })));
  const lines = first.map(([code, count]) =>
    h("li", {}, card(code, { compact: true }), t("game.times", { count })),
  );
  return h("div", { class: "favourites" }, h("h2", {}, t("stage.mostGuessed")), h("ol", {}, lines));
}

/** @param {Visit} visit */
function winners(visit) {
  const { state } = visit;
  const correct = state.receipt?.audience.correct ?? 0;
  const all = isPublic(state) ? [] : (state.winners ?? []);
  const named = all.filter((_, place) => widthOf(all.slice(0, place + 1)) <= ROOM_FOR_WINNERS);
  const chips = named.map(({ name }, place) => styled(chip(name), { place }));
  const more = correct - named.length;
  const nobody = state.settings.house_calls ? "stage.missed" : "stage.fooled";
  return h(
    "div",
    { class: "winners verdict" },
    h("h2", {}, correct ? t("stage.gotIt", { count: correct }) : t(nobody)),
    named.length ? h("ul", { class: "names" }, chips, more > 0 && moreChip(more)) : tally(visit),
  );
}
