/** What every screen in a room shows of the moment: how far the round has got, and whether the line is up. */

import { t } from "../i18n/words.js";
import { h, styled } from "../lib/dom.js";
import { live, liveText } from "./live.js";

/** @import {Visit} from "../net/visit.js" */

const DEAL_MS = 2_400;

/**
 * Tells the stylesheet what moment of the round it is, and how long a quick call must wait for the deal to end.
 * @param {Visit} visit
 * @param {HTMLElement} screen
 */
export function markMoment(visit, screen) {
  let dealtAt = 0;
  return live(visit, screen, () => {
    const moment = momentOf(visit.state);
    if (moment === screen.dataset.moment) return;
    if (moment === "guessing") dealtAt = performance.now() + DEAL_MS;
    if (moment !== "revealed") styled(screen, { dealing: `${Math.max(0, dealtAt - performance.now())}ms` });
    screen.dataset.moment = moment;
  });
}

/**
 * A programme's scene if it has no round, and otherwise the round's phase.
 * @param {import("../lib/protocol.js").State} state
 */
export function momentOf(state) {
  return intervalOf(state) ?? (state.explanation ? "explaining" : state.phase);
}

/**
 * The scene, if a programme is between its rounds. `phase`, `row` and `receipt` are then an earlier round's.
 * A round that the crew has gone back to, and has yet to start, shows its act's title.
 * @param {import("../lib/protocol.js").State} state
 */
export function intervalOf({ show, phase, round }) {
  if (!show) return null;
  if (show.scene !== "round") return show.scene;
  const calledOff = phase === "lobby" && round > 0;
  return show.cue === "start" && !calledOff ? "title" : null;
}

/**
 * Whether the magician looks at no screen, and answers aloud.
 * @param {import("../lib/protocol.js").State} state
 */
export function isAloud({ settings, seats }) {
  return settings.hands_off && !seats.magician?.bot;
}

/**
 * Whether guests are still guessing a row that will be read aloud. They would hear the answer, so it waits for them.
 * @param {import("../lib/protocol.js").State} state
 */
export function beforeReading({ turn, settings }) {
  return turn?.seat === "house" && !settings.house_calls;
}

/** @param {Visit} visit */
export function connectionNote(visit) {
  return liveText(
    visit,
    h("p", { class: "reconnecting", role: "status" }),
    () => !visit.online && t("show.reconnecting"),
  );
}

/**
 * Whether a question of the secret waits for this person. In a show for one, a single try is enough.
 * @param {Visit} visit
 */
export function isAsked({ state, drafts }) {
  const { step, quiz, marked, solo } = state.show ?? {};
  const tried = drafts.get(`quiz ${step}`);
  return !!quiz && !marked && !(tried && (solo || tried.solved));
}
