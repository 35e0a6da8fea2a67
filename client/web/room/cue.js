/** Says whose turn it is and what to do: to the one whose turn it is, and about them to everyone else. */

import { spaced } from "../i18n/render.js";
import { cardName, has, phrase, t, worded } from "../i18n/words.js";
import { DECKS } from "../lib/deck.js";
import { h } from "../lib/dom.js";
import { shortened } from "../lib/graphemes.js";
import { faces } from "../receipts/witness.js";
import { guestName, isPublic, magicianOf, nameOf } from "../show/names.js";
import { actWords, isUntold } from "../show/title.js";
import { liveText } from "./live.js";
import { beforeReading, intervalOf, isAloud } from "./moment.js";

/** @import {MessagesShow, Receipt, State} from "../lib/protocol.js" */
/** @import {Visit} from "../net/visit.js" */
/** @typedef {readonly [headline: string, detail: string]} Cue Their keys. */

const LONGEST_NAME = 18;
const SIDES = ["assistant", "magician", "why"];
const STEPS_A_SIDE = 3;

/**
 * The screen's heading and the line under it.
 * @param {Visit} visit
 */
export function cue(visit) {
  return h(
    "div",
    { class: "cue", role: "status" },
    liveText(visit, h("h1", { tabindex: -1 }), () => cueLine(visit, 0)),
    liveText(visit, h("p"), () => cueLine(visit, 1)),
    liveText(visit, h("span", { class: "unseen" }), () => spoken(visit.state)),
  );
}

/**
 * @param {Visit} visit
 * @param {0 | 1} line The heading, or the line under it.
 */
export function cueLine(visit, line) {
  const key = choose(visit)[line];
  const news = line === 1 && newsOnStage(visit.state);
  if (news) return worded(news, news.text);
  return has(key) && phrase(key, blanks(visit));
}

/**
 * A stage has no place for notices, so it gives the latest in the line under its heading.
 * @param {State} state
 */
function newsOnStage(state) {
  const { you, call, notices = [] } = state;
  return (
    you.role === "stage" && !isPublic(state) && !call && !intervalOf(state) && notices[notices.length - 1]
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
 * Whether guessing is this person's main business now. A host who is not ranked has a show to watch over.
 * @param {Visit} visit
 */
export function playsAlong(visit) {
  return visit.can("guess") && !isCompere(visit.state);
}

/**
 * Whether this is a host who runs a programme for others, and so has no place in its scores.
 * @param {State} state
 */
export function isCompere({ you }) {
  return you.host && you.ranked === false;
}

/**
 * Every blank that a cue or a line of patter may use.
 * @param {Visit} visit
 */
export function blanks({ state, guess, awaited }) {
  const { seats, settings, receipt, show, turn } = state;
  const volunteer = seats.volunteer ? guestName(state, seats.volunteer) : t("show.someone.volunteer");
  const magician = (receipt && magicianOf(receipt)) ?? performerName(state, "magician");
  const other = turn?.seat === "host" ? state.host : turn?.seat === "volunteer" ? null : awaited;
  return {
    magician: houseCalled(state) ? t("game.theHouse") : brief(magician),
    assistant: brief(performerName(state, "assistant")),
    volunteer: brief(volunteer),
    awaited: brief(other ? nameOf(other) : volunteer),
    host: brief(state.host?.name ?? ""),
    hand: settings.hand_size,
    row: settings.hand_size - 1,
    call: state.call,
    guess,
    hidden: receipt?.hidden,
    odds: receipt ? odds(receipt) : "",
    owes: state.you.owes,
    act: show && show.act + 1,
    acts: show?.acts.length,
    actName: show && actWords(show.playing, "name").join(""),
    part: show && show.part + 1,
  };
}

/**
 * @param {State} state
 * @param {"magician" | "assistant"} part
 */
export function performerName({ seats }, part) {
  const seat = seats[part];
  return seat ? nameOf(seat) : t(`show.someone.${part}`);
}

/**
 * Whether the call is the house's.
 * @param {State} state
 */
export function houseCalled({ called_by }) {
  return called_by === "house";
}

/**
 * Whether a programme's hand is dealt at random. The bot that deals it is no part of the cast.
 * @param {State} state
 */
export function isDealt({ show, seats }) {
  return !!show && !!seats.volunteer?.bot;
}

/**
 * A name cut short enough to leave room for the sentence around it.
 * @param {string} name
 */
function brief(name) {
  // The number that tells namesakes apart must outlast the cut.
  const number = name.match(/ \(\d+\)$/)?.[0] ?? "";
  return shortened(name.slice(0, name.length - number.length), LONGEST_NAME) + number;
}

/**
 * @param {Visit} visit
 * @returns {Cue}
 */
function choose(visit) {
  const { state, awaited } = visit;
  const { phase, show, receipt } = state;
  if (show && intervalOf(state)) return betweenRounds(visit, show);
  if (phase === "lobby") return waiting(visit, state.round > 0);
  if (state.explanation) return lines("cue.explaining");
  if (receipt) return verdict(state, receipt);
  if (phase === "called")
    return lines(afterCall(visit), houseCalled(state) && !visit.ownTurn && "cue.houseCalled");
  const cue = beforeCall(visit);
  if (awaited?.online === false && !lookingAway(state, awaited)) return lines(cue, "show.awaitedOffline");
  const [, name] = cue.split(".");
  if (state.seats.assistant?.bot && has(`cue.noReader.${name}`)) return lines(cue, readerWanted(state, name));
  if (state.settings.volunteer_hides && !isDealt(state) && has(`cue.hiding.${name}`))
    return lines(cue, `cue.hiding.${name}`);
  return lines(cue, state.you.role === "stage" && `cue.onStage.${name}`);
}

/**
 * With `hands_off` a bot cannot read its row aloud. That falls to the volunteer, and failing one to anybody.
 * @param {State} state
 * @param {string} name The cue's.
 */
function readerWanted({ turn }, name) {
  return (name === "relay" || turn?.seat !== "volunteer") && `cue.noReader.${name}`;
}

/**
 * A programme's scenes that have no round.
 * @param {Visit} visit
 * @param {MessagesShow} show
 * @returns {Cue}
 */
function betweenRounds(visit, { part, playing }) {
  const scene = intervalOf(visit.state);
  const ahead = isUntold(visit.state) ? "cue.untold" : `cue.ahead.${playing}`;
  if (scene === "doors") return visit.state.you.role === "stage" ? lines("cue.doors") : waiting(visit, false);
  if (scene === "title") return lines("cue.title", visit.performing ? `cue.prepare.${playing}` : ahead);
  if (scene === "clue") return lines(part ? "cue.secondClue" : "cue.firstClue");
  if (scene === "secret") return lines(`cue.secret.${SIDES[Math.floor(part / STEPS_A_SIDE)]}`);
  if (scene === "scores")
    return lines("cue.scores", visit.state.settings.deck === "numbered" && "cue.numberedScores");
  return lines(scene === "curtain" ? "cue.curtain" : "cue.unknown");
}

/**
 * @param {State} state
 * @param {Receipt} receipt
 */
function verdict({ seats, you }, { correct, called_by, magician }) {
  const cue = correct ? "cue.hit" : "cue.miss";
  if (called_by === "house") return lines(cue, correct ? "cue.houseHit" : "cue.houseMiss");
  return lines(cue, magician !== "" && magician !== seats.magician?.name && `show.nextPart.${you.role}`);
}

/** @param {Visit} visit */
function afterCall({ state, performing, ownTurn }) {
  if (state.you.volunteer && !state.givers) return "cue.turnIt";
  return performing || ownTurn ? "cue.buildUp" : "cue.called";
}

/**
 * @param {string} cue The key of a `headline`, and perhaps of a `detail`.
 * @param {string | false} [instead] Another detail, if the catalogue has it.
 * @returns {Cue}
 */
function lines(cue, instead) {
  return [`${cue}.headline`, instead && has(instead) ? instead : `${cue}.detail`];
}

/**
 * @param {Visit} visit
 * @param {boolean} calledOff
 */
function waiting(visit, calledOff) {
  const cue = lobby(visit, calledOff);
  if (cue === "cue.ready" && visit.state.settings.locked) return lines(cue, "cue.locked");
  return lines(cue, !visit.state.host && `${cue}.detailNoHost`);
}

/**
 * @param {Visit} visit
 * @param {boolean} calledOff
 */
function lobby({ state, missing, inCrew }, calledOff) {
  if (state.you.role === "stage") return calledOff ? "cue.interval" : "cue.stageLobby";
  if (!inCrew) return calledOff ? "cue.calledOff" : "cue.waitForStart";
  return missing.length ? `cue.need.${missing[0]}` : "cue.ready";
}

/** @param {Visit} visit */
function beforeCall(visit) {
  const { state, guess, ownTurn } = visit;
  const { turn, you } = state;
  const playing = playsAlong(visit) || you.role === "stage";
  if (turn?.seat === "house" && !beforeReading(state))
    return guess ? "cue.houseGuessed" : playing ? "cue.houseGuess" : "cue.houseThinking";
  const aloud = isAloud(state);
  if (aloud && you.role === "magician") return "cue.turnAway";
  if (beforeReading(state)) {
    if (guess) return "cue.guessedFirst";
    return visit.can("proceed") && !playing ? "cue.closeGuessing" : "cue.guessFirst";
  }
  if (turn?.command === "give") return giving(you);
  if (turn?.command === "choose" && isDealt(state)) return "cue.dealing";
  if (turn?.command === "choose") return ownTurn ? "cue.pick" : "cue.picking";
  if (turn?.command === "show") return ownTurn ? "cue.arrange" : "cue.arranging";
  if (turn?.command !== "call") return "cue.unknown";
  if (ownTurn) return aloud ? "cue.relay" : "cue.call";
  if (aloud) return you.role === "assistant" ? "cue.readAloud" : "cue.listening";
  if (guess) return "cue.guessed";
  if (playing && state.show?.playing === "crack") return "cue.crack";
  if (playsAlong(visit)) return "cue.guess";
  if (visit.can("guess")) return "cue.guestsGuess";
  return state.hand ? "cue.straightFace" : "cue.thinking";
}

/** @param {State["you"]} you */
function giving({ owes = 0, gave = [] }) {
  if (owes > 1) return "cue.giveSome";
  if (owes) return gave.length ? "cue.giveAnother" : "cue.giveOne";
  return gave.length ? "cue.gave" : "cue.giving";
}

/**
 * With `hands_off`, a magician who is offline is holding nobody up.
 * @param {State} state
 * @param {unknown} seat
 */
function lookingAway(state, seat) {
  return state.settings.hands_off && seat === state.seats.magician;
}

/**
 * What the eye gets from the scene, for those who only hear the cue.
 * @param {State} state
 */
function spoken(state) {
  const { phase, row, show } = state;
  if (show && intervalOf(state) === "title")
    return spaced([actWords(show.playing, "question"), actWords(show.playing, "answer")]);
  return phase === "guessing" && row && t("show.spokenRow", { cards: row.map(cardName) });
}

/**
 * A blind guess is one of the cards that did not lie face up.
 * @param {Receipt} receipt
 */
function odds(receipt) {
  return DECKS[receipt.deck].flat().length - faces(receipt).filter(Boolean).length;
}
