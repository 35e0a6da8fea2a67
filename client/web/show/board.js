/** The scores: a leaderboard whose lines slide to their new places, and the podium. */

import { t } from "../i18n/words.js";
import { h, styled } from "../lib/dom.js";
import { liveParts } from "../room/live.js";
import { guestName, isPublic } from "./names.js";

/** @import {Keyed} from "../lib/dom.js" */
/** @import {Rank, State} from "../lib/protocol.js" */
/** @import {Visit} from "../net/visit.js" */

/** How many lines the server sends. */
const BOARD_SIZE = 10;
const MOST_ON_A_STEP = 4;

/** @type {WeakMap<Visit, readonly Rank[]>} The board that each screen last drew, which may be rounds ago. */
const drawn = new WeakMap();

/**
 * The first ten. It follows the visit by itself.
 * @param {Visit} visit
 */
export function leaderboard(visit) {
  return liveParts(visit, h("ol", { class: "leaderboard", "aria-label": t("game.scores") }), () => {
    const { state } = visit;
    const board = state.board ?? [];
    const before = drawn.get(visit) ?? [];
    if (state.board) drawn.set(visit, board);
    if (!board.length) return [["nobody", () => h("li", { class: "nobody" }, t("game.noScores"))]];
    const most = Math.max(1, board[0].points);
    return board.map((entry, place) => {
      const was = before.findIndex(({ member }) => member === entry.member);
      const motion = {
        climb: (was < 0 ? board.length : was) - place,
        listed: Number(was >= 0),
        share: entry.points / most,
        had: Math.min(1, (before[was]?.points ?? 0) / most),
      };
      const name = guestName(state, entry);
      const own = entry.member === visit.welcome.member;
      const key = JSON.stringify([entry, name, place, most]);
      return /** @type {Keyed} */ ([key, () => styled(line(entry, name, own), motion)]);
    });
  });
}

/**
 * The first three ranks. Those who tie share a step, and nobody stands on one without a point.
 * @param {State} state
 */
export function podium(state) {
  const board = state.board ?? [];
  const steps = [1, 2, 3]
    .map((rank) => board.filter((entry) => entry.rank === rank && entry.points > 0))
    .filter((tied) => tied.length);
  if (!steps.length) return h("p", { class: "podium nobody" }, t("game.noPodium"));
  return h(
    "ol",
    { class: "podium", "aria-label": t("game.podium") },
    steps.map((tied) => step(state, tied, tied.includes(board[BOARD_SIZE - 1]))),
  );
}

/**
 * @param {Rank} entry
 * @param {string} name
 * @param {boolean} own
 */
function line({ rank, points }, name, own) {
  return h(
    "li",
    { "aria-current": own && "true", "data-rank": rank },
    figure("rank", rank, t("game.rank", { rank })),
    h("bdi", {}, name),
    own && h("small", {}, t("game.you")),
    figure("points", points, t("game.points", { count: points })),
  );
}

/**
 * @param {State} state
 * @param {Rank[]} tied
 * @param {boolean} cut Whether the tie may go on past the end of the board.
 */
function step(state, tied, cut) {
  const [{ rank, points }] = tied;
  const fit = tied.length > MOST_ON_A_STEP ? MOST_ON_A_STEP - 1 : MOST_ON_A_STEP;
  const named = tied.slice(0, isPublic(state) ? 1 : fit);
  const more = tied.length - named.length;
  return h(
    "li",
    { "data-rank": rank, class: tied.length > 1 && "tied" },
    named.map((entry) => h("bdi", {}, guestName(state, entry))),
    more > 0 && h("small", {}, cut ? t("game.others") : t("show.more", { count: more })),
    h(
      "p",
      { class: "step" },
      figure("rank", rank, t("game.rank", { rank })),
      h("span", {}, t("game.points", { count: points })),
    ),
  );
}

/**
 * A bare number to the eye, and its meaning to a screen reader.
 * @param {string} look
 * @param {number} number
 * @param {string} spoken
 */
function figure(look, number, spoken) {
  return h("b", { class: look, role: "img", "aria-label": spoken }, number);
}
