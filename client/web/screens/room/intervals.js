/** A programme's scenes that have no round, as a phone shows them. */

import { fan } from "../../cards/card.js";
import { spaced } from "../../i18n/render.js";
import { t } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { labelled } from "../../net/namesakes.js";
import { leaderboard, podium } from "../../show/board.js";
import { bowing, bows } from "../../show/bows.js";
import { explanation, onceWorded } from "../../show/explaining.js";
import { invitations } from "../../show/invite.js";
import { liveParts } from "../../show/live.js";
import { intervalOf } from "../../show/moment.js";
import { titleCard } from "../../show/title.js";
import { duetCount, markedEvidence, quizVerdict, solution, tableChoice } from "./acts.js";
import { exhibits, hasNotes, notes } from "./notes.js";
import { standing } from "./standing.js";

/** @import {Keyed} from "../../lib/dom.js" */
/** @import {Visit} from "../../net/visit.js" */

/** @type {Record<string, (visit: Visit, name: string) => (Keyed | false | null | undefined)[]>} */
const SCENES = {
  doors: (visit, name) => [
    visit.inCrew ? ["invitations", () => invitations(visit)] : ["stub", () => stub(visit, name)],
  ],
  title: (visit) => [
    [`title ${visit.state.show?.playing} ${visit.state.apprentice?.member}`, () => titleCard(visit.state)],
    visit.can("pair")
      ? ["table", () => tableChoice(visit)]
      : !visit.performing && hasNotes(visit.state) && ["notes", () => notes(visit.state)],
  ],
  duets: (visit) => [
    ["deck", () => h("div", { class: "felt table" }, fan(Array(7).fill(null)))],
    ["count", () => duetCount(visit)],
  ],
  clue: ({ state }) => {
    const clue = state.show?.clues?.[state.show.part];
    return [clue && ["clue", () => onceWorded(clue)], ["evidence", () => exhibits(state)]];
  },
  scores: (visit) => {
    const { changed, solo } = visit.state.show ?? {};
    return [
      !!changed && ["changes", () => solution(visit)],
      !!changed && ["evidence", () => markedEvidence(visit)],
      ownStanding(visit),
      !solo && ["board", () => leaderboard(visit)],
    ];
  },
  secret: (visit) => [
    ["verdict", () => quizVerdict(visit)],
    !!(visit.state.show?.marked || visit.state.show?.solo) && ["explanation", () => explanation(visit)],
  ],
  curtain: (visit) => [
    bowing(visit.state).length > 0 && [JSON.stringify(bowing(visit.state)), () => bows(visit.state)],
    [JSON.stringify([visit.state.board, visit.state.leaders]), () => ownPodium(visit)],
    ownStanding(visit),
  ],
};

/**
 * @param {Visit} visit
 * @param {string} name The person's own.
 */
export function interval(visit, name) {
  const scene = intervalOf(visit.state) ?? "";
  return liveParts(
    visit,
    h("div", { class: `interval stack at-${scene}` }),
    () => SCENES[scene]?.(visit, name) ?? [],
  );
}

/**
 * A guest's ticket, with how to score on its counterfoil.
 * @param {Visit} visit
 * @param {string} name
 */
function stub({ state: { settings }, welcome }, name) {
  return h(
    "div",
    { class: "stub" },
    h("p", { class: "caption" }, t("play.admit")),
    h("h2", { dir: "auto" }, labelled({ ...welcome, name }, welcome).name),
    h("p", {}, spaced([[t("play.howTo")], [t(`play.worth.${settings.deck}`)]])),
  );
}

/**
 * A show for one never asked its visitor's name.
 * @param {Visit} visit
 */
function ownPodium({ state, demo, welcome }) {
  const board = state.board?.map((entry) =>
    demo && entry.member === welcome.member ? { ...entry, name: t("game.you") } : entry,
  );
  return podium({ ...state, board: board ?? null });
}

/**
 * @param {Visit} visit
 * @returns {Keyed | null}
 */
function ownStanding({ score, afterDuets }) {
  return score && [JSON.stringify(score), () => standing(score, afterDuets && "right_calls" in score)];
}
