/** The scores: a leaderboard whose lines slide to their new places, and the podium. */

import { t } from "../i18n/words.js";
import { h, styled } from "../lib/dom.js";
import { liveParts } from "./live.js";
import { guestName, isPublic } from "./names.js";

/** @import {Keyed} from "../lib/dom.js" */
/** @import {Rank, State} from "../lib/protocol.js" */
/** @import {Visit} from "../net/visit.js" */

/** How many lines the server sends, unless more than that share first place. */
const BOARD_SIZE = 10;
/** The top step takes every name that the server sends. */
const MOST_ON_A_LOWER_STEP = 4;
/** From this many winners there is no other step, so theirs has the whole width. */
const A_CROWD = 3;
const MOST_COLUMNS = 5;

/** @type {WeakMap<Visit, readonly Rank[]>} The board that each screen last drew, which may be rounds ago. */
const drawn = new WeakMap();

/**
 * The first ten. It follows the visit by itself.
 * @param {Visit} visit
 */
export function leaderboard(visit) {
  return liveParts(visit, h("ol", { class: "leaderboard", "aria-label": t("game.scores") }), () => {
    const { state } = visit;
    const board = state.board?.slice(0, BOARD_SIZE) ?? [];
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
    steps.map((tied) => step(state, tied)),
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
 */
function step(state, tied) {
  const [{ rank, points }] = tied;
  const top = rank === 1;
  const fit = top || tied.length <= MOST_ON_A_LOWER_STEP ? tied.length : MOST_ON_A_LOWER_STEP - 1;
  const named = tied.slice(0, isPublic(state) ? 1 : fit);
  const more = Math.max(tied.length, (top && state.leaders) || 0) - named.length;
  // Only the winners are counted for us. A lower tie that reaches the end of the board may go on past it.
  const uncounted = !top && tied.some((entry) => entry === state.board?.[BOARD_SIZE - 1]);
  const crowded = top && named.length >= A_CROWD;
  const across = crowded ? Math.min(MOST_COLUMNS, Math.ceil(Math.sqrt(named.length * 1.5))) : 1;
  const names = h(
    "div",
    { class: "standers" },
    named.map((entry) => h("bdi", {}, guestName(state, entry))),
  );
  return h(
    "li",
    { "data-rank": rank, class: crowded ? "tied crowded" : tied.length > 1 && "tied" },
    styled(names, { across, down: Math.ceil(named.length / across) }),
    more > 0 && h("small", {}, uncounted ? t("game.others") : t("show.more", { count: more })),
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
