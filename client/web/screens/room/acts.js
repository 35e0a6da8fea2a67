/** The scenes that only some acts have: duets, the secret's questions, and a puzzle's marks. Each is fetched on demand. */

import { isAsked } from "../../show/moment.js";
import { filledLater, loadPart } from "../../ui/parts.js";

/** @import {Keyed} from "../../lib/dom.js" */
/** @import {Visit} from "../../net/visit.js" */

/** @type {typeof import("./duet/duet.js") | undefined} Once it is here, no turn begins with a blank screen. */
let duets;
const loadDuets = async () => {
  duets = await loadPart("duets", import("./duet/duet.js"));
  return duets;
};
const loadQuiz = () => loadPart("quiz", import("./quiz.js"));
const loadMarks = () => loadPart("marks", import("./marks.js"));

/**
 * A duet's turns have the keys of the room's, and so are laid out and announced alike.
 * @param {Visit} visit
 * @returns {Keyed | undefined}
 */
export function actScene(visit) {
  const { duet } = visit;
  const step = visit.state.show?.step;
  if (duet) {
    const kind = duetMoment(visit, duet);
    const about = kind === "turned" ? duet.last?.row : `${duet.number} ${duet.hand ?? duet.row} ${duet.aid}`;
    const build = () =>
      duets?.duetScene(visit, kind, duet) ??
      filledLater("", async () => (await loadDuets()).duetScene(visit, kind, duet));
    return [`${kind} duet ${step} ${about}`, build];
  }
  if (isAsked(visit))
    return [`guided quiz ${step}`, () => filledLater("quiz", async () => (await loadQuiz()).question(visit))];
}

/**
 * The next hand is dealt at once, so the last one is shown turning over until its player has had enough of it.
 * @param {Visit} visit
 * @param {import("../../lib/protocol.js").Duet} duet
 */
export function duetMoment({ drafts }, { last, guide, part, phase }) {
  if (last && drafts.get("turned") !== `${last.row}`) return "turned";
  if (guide) return "guided";
  if (phase === "arranging" && part === "assistant") return "arranging";
  return phase === "guessing" && part === "magician" ? "calling" : "paired";
}

/** @param {Visit} visit */
export function tableChoice(visit) {
  return filledLater("table-choice", async () => (await loadDuets()).chooseTable(visit));
}

/** @param {Visit} visit */
export function duetCount(visit) {
  return filledLater("duet", async () => (await loadDuets()).houseCount(visit));
}

/** @param {Visit} visit */
export function quizVerdict(visit) {
  return filledLater("quiz", async () => (await loadQuiz()).verdict(visit));
}

/** @param {Visit} visit */
export function solution({ state }) {
  return filledLater("", async () => (await loadMarks()).changes(state));
}

/** @param {Visit} visit */
export function markedEvidence(visit) {
  return filledLater("notes", async () => (await loadMarks()).markable(visit));
}
