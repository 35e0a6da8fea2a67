/** One player's screen in a duet. The turns and the guide are the room's own. */

import { fan } from "../../../cards/card.js";
import { phrase, t } from "../../../i18n/words.js";
import { h, put, styled } from "../../../lib/dom.js";
import { Drafts } from "../../../lib/drafts.js";
import { guided } from "../../../show/guided.js";
import { live, liveParts, liveText } from "../../../show/live.js";
import { moveButton } from "../../../show/moves.js";
import { nameOf } from "../../../show/names.js";
import { mystery } from "../../../show/props.js";
import { held, laid } from "../../../show/table.js";
import { arrangingTurn } from "../turns/arranging.js";
import { namingTurn } from "../turns/naming.js";
import { turnOver } from "./turn-over.js";

export { chooseTable } from "./tables.js";

/** @import {Duet} from "../../../lib/protocol.js" */
/** @import {Visit} from "../../../net/visit.js" */

/**
 * @param {Visit} visit
 * @param {ReturnType<typeof import("../acts.js").duetMoment>} moment
 * @param {Duet} duet As it was when this moment began.
 */
export function duetScene(visit, moment, duet) {
  if (moment === "turned") return turnOver(visit, duet);
  const main = moment === "paired" ? onTheTable(visit) : turn(visit, moment, duet);
  return h("div", { class: "duet" }, billing(visit), main, moves(visit));
}

/**
 * @param {Visit} visit
 * @param {"guided" | "arranging" | "calling"} moment
 * @param {Duet} duet
 */
function turn(visit, moment, duet) {
  if (moment === "guided") return guided(visit, { read: () => visit.duet?.guide, facts: duet });
  const { number, hand, row, hidden, method, deck } = duet;
  const drafts = new Drafts("duet", `${visit.welcome.member} ${hand ?? row}`, visit.seat);
  if (moment === "calling") {
    const send = (/** @type {string} */ card) => visit.send({ type: "call", duet: number, card });
    return namingTurn({ deck, row: row ?? [], drafts, send, stepwise: duet.aid === "crib" });
  }
  return arrangingTurn({
    hand: hand ?? [],
    hidden,
    faceDown: duet.face_down,
    method,
    drafts,
    send: (laid) => visit.send({ type: "show", duet: number, ...laid }),
  });
}

/**
 * Which hand it is, and with whom.
 * @param {Visit} visit
 */
function billing(visit) {
  return liveText(visit, h("p", { class: "billing" }), () => {
    const { number, of, partner, part, phase } = visit.duet ?? {};
    if (part === "audience") return false;
    return partner && phase !== "done" && phrase("duet.hand", { number, of, partner: nameOf(partner) });
  });
}

/** @param {Visit} visit */
function moves(visit) {
  return liveParts(visit, h("div", { class: "actions side" }), () => {
    const { button: main, others = [] } = visit.duet?.cue ?? {};
    return [
      main && moveButton(visit, main, "primary"),
      ...others.map((each) => moveButton(visit, each, each.send?.type === "go_on" ? "primary" : "quiet")),
    ];
  });
}

/**
 * What a player looks at while it is not their turn.
 * @param {Visit} visit
 */
function onTheTable(visit) {
  return liveParts(visit, h("div", { class: "stack" }), () => {
    const { duet } = visit;
    if (!duet) return [];
    const idle = ["done", "waiting"].includes(duet.phase);
    return [
      [
        `${duet.phase} ${duet.row} ${duet.right}`,
        () => h("div", { class: "felt table dealing" }, cards(duet)),
      ],
      idle && ["house", () => houseCount(visit)],
    ];
  });
}

/** @param {Duet} duet */
function cards({ phase, row, hand_size, right, of }) {
  if (phase === "done") return [trophies(right, of)];
  if (phase === "waiting") return [fan(Array(7).fill(null))];
  if (!row) return [held(Array(hand_size).fill(null))];
  // The assistant's phone may be in the magician's sight, so the hidden card stays face down on it too.
  return [laid(row, t("cards.row"), "row"), h("div", { class: "finale" }, mystery())];
}

/**
 * An ace for each right call.
 * @param {number} right
 * @param {number} of
 */
function trophies(right, of) {
  const aces = ["AS", "AH", "AC", "AD"].slice(0, of);
  const line = laid(
    aces.map((ace, place) => (place < right ? ace : null)),
    "",
    "row",
  );
  line.setAttribute("aria-hidden", "true");
  return line;
}

/**
 * How the whole house is getting on. It is no live region, since it changes every two seconds.
 * @param {Visit} visit
 */
export function houseCount(visit) {
  return live(visit, h("p", { class: "guess-count" }), (line) => {
    const { duets } = visit;
    line.hidden = !duets?.pairs;
    if (duets?.pairs) put(styled(line, { share: duets.done / duets.pairs }), t("duet.house", duets));
  });
}
