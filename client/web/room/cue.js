/** Says whose turn it is and what to do: to the one whose turn it is, and about them to everyone else. */

import { cardName, has, phrase, t } from "../i18n/words.js";
import { DECKS } from "../lib/deck.js";
import { h } from "../lib/dom.js";
import { faces } from "../receipts/witness.js";
import { liveText } from "./live.js";

/** @import {Receipt, State} from "../lib/protocol.js" */
/** @import {Visit} from "../net/visit.js" */
/** @typedef {readonly [headline: string, detail: string]} Cue Their keys. */

const LONGEST_NAME = 18;

/**
 * The screen's heading and the line under it.
 * @param {Visit} visit
 */
export function cue(visit) {
  const say = (/** @type {0 | 1} */ line) => {
    const key = choose(visit)[line];
    return has(key) && phrase(key, blanks(visit));
  };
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
    magician: brief(receipt?.magician ?? seats.magician?.name ?? t("show.someone.magician")),
    assistant: brief(seats.assistant?.name ?? t("show.someone.assistant")),
    volunteer: brief(seats.volunteer?.name ?? t("show.someone.volunteer")),
    awaited: brief(awaited?.name ?? t("show.someone.volunteer")),
    host: brief(state.host?.name ?? ""),
    hand: settings.hand_size,
    row: settings.hand_size - 1,
    call: state.call,
    guess,
    hidden: receipt?.hidden,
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
  if (phase === "lobby") return lines(lobby(visit), !state.host && `${lobby(visit)}.detailNoHost`);
  if (state.explanation) return lines("cue.explaining");
  if (receipt) {
    const reseated = receipt.magician !== state.seats.magician?.name;
    return lines(receipt.correct ? "cue.hit" : "cue.miss", reseated && `show.nextPart.${you.role}`);
  }
  if (phase === "called")
    return lines(you.volunteer ? "cue.turnIt" : visit.performing ? "cue.buildUp" : "cue.called");
  const away = awaited?.online === false && !lookingAway(state, awaited);
  return lines(beforeCall(visit), away && "show.awaitedOffline");
}

/**
 * @param {string} cue The key of a `headline`, and perhaps of a `detail`.
 * @param {string | false} [instead] Another detail, if the catalogue has it.
 * @returns {Cue}
 */
function lines(cue, instead) {
  return [`${cue}.headline`, instead && has(instead) ? instead : `${cue}.detail`];
}

/** @param {Visit} visit */
function lobby({ state, missing, inCrew }) {
  if (state.you.role === "stage") return state.round ? "cue.interval" : "cue.stageLobby";
  if (!inCrew) return state.round ? "cue.calledOff" : "cue.waitForStart";
  return missing.length ? `cue.need.${missing[0]}` : "cue.ready";
}

/** @param {Visit} visit */
function beforeCall({ state, guess, ownTurn }) {
  const { turn, you } = state;
  const aloud = state.settings.hands_off && !state.seats.magician?.bot;
  if (aloud && you.role === "magician") return "cue.turnAway";
  if (turn?.command === "choose") return ownTurn ? "cue.pick" : "cue.picking";
  if (turn?.command === "show") return ownTurn ? "cue.arrange" : "cue.arranging";
  if (turn?.command !== "call") return "cue.unknown";
  if (guess) return "cue.guessed";
  if (ownTurn) return aloud ? "cue.relay" : "cue.call";
  if (aloud) return you.role === "assistant" ? "cue.readAloud" : "cue.listening";
  return state.hand ? "cue.straightFace" : "cue.thinking";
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
  return phase === "guessing" && row && t("show.spokenRow", { cards: row.map(cardName) });
}

/**
 * A blind guess is one of the cards that did not lie face up.
 * @param {Receipt} receipt
 */
function odds(receipt) {
  return DECKS[receipt.deck].flat().length - faces(receipt).filter(Boolean).length;
}
