/** What the stage holds in each scene. A scene is built anew only when its key changes. */

import { t } from "../../i18n/words.js";
import { h, styled } from "../../lib/dom.js";
import { leaderboard } from "../../show/board.js";
import { changes } from "../../show/changes.js";
import { evidence, exhibit } from "../../show/evidence.js";
import { explanation, onceWorded } from "../../show/explaining.js";
import { live } from "../../show/live.js";
import { momentOf } from "../../show/moment.js";
import { isPublic } from "../../show/names.js";
import { tally } from "../../show/table.js";
import { titleCard } from "../../show/title.js";
import { curtain } from "./curtain.js";
import { doors } from "./doors.js";
import { panel, round } from "./round.js";
import { secret } from "./secret.js";
import { wall } from "./wall.js";

/** @import {Keyed} from "../../lib/dom.js" */
/** @import {State} from "../../lib/protocol.js" */
/** @import {Visit} from "../../net/visit.js" */

/**
 * @param {Visit} visit
 * @returns {Keyed}
 */
export function scene(visit) {
  const { state } = visit;
  const moment = momentOf(state);
  const step = `${moment} ${state.show?.step}`;
  if (atTheDoors(state)) return [`doors ${isPublic(state)}`, () => doors(visit)];
  if (moment === "title")
    return [
      `${step} ${state.show?.playing} ${state.apprentice?.member} ${isPublic(state)}`,
      () => title(state),
    ];
  if (moment === "clue") return [step, () => clue(state)];
  if (moment === "scores") return [step, () => scores(visit)];
  if (moment === "duets") return [step, () => wall(visit)];
  if (moment === "secret") return [step, () => secret(visit)];
  if (moment === "curtain") return [step, () => curtain(visit)];
  if (moment === "explaining") return ["explanation", () => explanation(visit)];
  return [`round ${state.round}`, () => round(visit)];
}

/**
 * Before the show, and after a round that was called off.
 * @param {State} state
 */
export function atTheDoors(state) {
  return ["doors", "lobby"].includes(momentOf(state));
}

/** @param {State} state */
function title(state) {
  const studied = state.show?.study === "evidence" && !state.show.puzzle;
  return studied ? besideEvidence(state, titleCard(state)) : titleCard(state);
}

/** @param {State} state */
function clue(state) {
  const latest = state.show?.clues?.[state.show.part];
  return besideEvidence(state, h("div", { class: "explanation" }, latest && onceWorded(latest)));
}

/**
 * @param {State} state
 * @param {Element} subject
 */
function besideEvidence(state, subject) {
  return h("div", { class: "two-up" }, subject, panel(t("stage.evidence"), evidence(state)));
}

/** @param {Visit} visit */
function scores(visit) {
  const { state } = visit;
  const { receipt, row, show } = state;
  const board = live(visit, h("div", { class: "standings" }, leaderboard(visit)), (element) =>
    styled(element, { lines: visit.state.board?.length ?? 0 }),
  );
  if (show?.changed?.length)
    return besideEvidence(state, h("div", { class: "recap" }, changes(state), board));
  const afterRound = !visit.afterDuets && receipt && row;
  const last = afterRound && h("ol", { class: "evidence" }, exhibit({ row, hidden: receipt.hidden }));
  return h("div", { class: "two-up" }, board, last && panel(t("stage.lastRound"), last, tally(visit)));
}
