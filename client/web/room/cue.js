/** Says whose turn it is and what to do: to the one whose turn it is, and about them to everyone else. */

import { cardName, DECKS } from "../cards/deck.js";
import { fill, phrase } from "../i18n/phrase.js";
import { h } from "../lib/dom.js";
import { faces } from "../receipts/witness.js";
import { CUES, SHOW } from "../strings/show.js";
import { liveText } from "./live.js";

/** @import {Receipt, State} from "../lib/protocol.js" */
/** @import {Visit} from "../net/visit.js" */
/** @typedef {readonly [headline: string, detail: string]} Cue */

const LONGEST_NAME = 18;

/**
 * The screen's heading and the line under it.
 * @param {Visit} visit
 */
export function cue(visit) {
  const say = (/** @type {0 | 1} */ line) => phrase(choose(visit)[line], blanks(visit));
  return h(
    "div",
    { class: "cue", role: "status" },
    liveText(visit, h("h1", { tabindex: -1 }), () => say(0)),
    liveText(visit, h("p"), () => say(1)),
    liveText(visit, h("span", { class: "unseen" }), () => spokenRow(visit.state)),
  );
}

/**
 * Whether this is the host, alone with two bots.
 * @param {State} state
 */
export function isSolo({ you, seats }) {
  return you.host && you.volunteer && !!seats.magician?.bot && !!seats.assistant?.bot;
}

/**
 * Every blank that a cue or a line of patter may use.
 * @param {Visit} visit
 */
export function blanks({ state, guess, awaited }) {
  const { seats, settings, receipt } = state;
  return {
    magician: brief(receipt?.magician ?? seats.magician?.name ?? SHOW.someone.magician),
    assistant: brief(seats.assistant?.name ?? SHOW.someone.assistant),
    volunteer: brief(seats.volunteer?.name ?? SHOW.someone.volunteer),
    awaited: brief(awaited?.name ?? SHOW.someone.volunteer),
    host: brief(state.host?.name ?? SHOW.someone.host),
    hand: SHOW.numbers[settings.hand_size] ?? settings.hand_size,
    row: SHOW.numbers[settings.hand_size - 1] ?? settings.hand_size - 1,
    call: cardName(state.call),
    guess: cardName(guess),
    hidden: cardName(receipt?.hidden ?? null),
    odds: receipt ? odds(receipt) : "",
  };
}

/**
 * A name cut short enough to leave room for the sentence around it.
 * @param {string} name
 */
function brief(name) {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

/**
 * @param {Visit} visit
 * @returns {Cue}
 */
function choose(visit) {
  const { state, awaited } = visit;
  const { phase, you, receipt } = state;
  if (phase === "lobby") return lobby(visit);
  if (state.explanation) return CUES.explaining;
  if (receipt) {
    const [headline, detail] = receipt.correct ? CUES.hit : CUES.miss;
    const reseated = receipt.magician !== state.seats.magician?.name;
    return [headline, (reseated && SHOW.nextPart[you.role]) || detail];
  }
  if (phase === "called") return you.volunteer ? CUES.turnIt : visit.performing ? CUES.buildUp : CUES.called;
  const [headline, detail] = beforeCall(visit);
  return [headline, awaited?.online === false && !lookingAway(state, awaited) ? SHOW.awaitedOffline : detail];
}

/**
 * @param {Visit} visit
 * @returns {Cue}
 */
function lobby({ state, missing, inCrew }) {
  if (state.you.role === "stage") return state.round ? CUES.interval : CUES.stageLobby;
  if (!inCrew) return state.round ? CUES.calledOff : CUES.waitForStart;
  return missing.length ? CUES.need[missing[0]] : CUES.ready;
}

/**
 * @param {Visit} visit
 * @returns {Cue}
 */
function beforeCall({ state, guess, ownTurn }) {
  const { turn, you } = state;
  const aloud = state.settings.hands_off && !state.seats.magician?.bot;
  if (aloud && you.role === "magician") return CUES.turnAway;
  if (turn?.command === "choose") return ownTurn ? CUES.pick : CUES.picking;
  if (turn?.command === "show") return ownTurn ? CUES.arrange : CUES.arranging;
  if (turn?.command !== "call") return CUES.unknown;
  if (guess) return CUES.guessed;
  if (ownTurn) return aloud ? CUES.relay : CUES.call;
  if (aloud) return you.role === "assistant" ? CUES.readAloud : CUES.listening;
  return state.hand ? CUES.straightFace : CUES.thinking;
}

/**
 * With `hands_off`, a magician who is offline is holding nobody up.
 * @param {State} state
 * @param {unknown} seat
 */
function lookingAway(state, seat) {
  return state.settings.hands_off && seat === state.seats.magician;
}

/** @param {State} state */
function spokenRow({ phase, row }) {
  return phase === "guessing" && row && fill(SHOW.spokenRow, { cards: row.map(cardName).join(", ") });
}

/**
 * A blind guess is one of the cards that did not lie face up.
 * @param {Receipt} receipt
 */
function odds(receipt) {
  return DECKS[receipt.deck].flat().length - faces(receipt).filter(Boolean).length;
}
