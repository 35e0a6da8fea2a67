/** What a person's screen holds at each moment: one scene, and the things to do under it. */

import { cardLine } from "../../cards/card.js";
import { phrase, t } from "../../i18n/words.js";
import { address } from "../../lib/address.js";
import { h } from "../../lib/dom.js";
import { hasCode } from "../../lib/own-code.js";
import { explainButton, explainControls, explanation, LAST_STEP } from "../../show/explaining.js";
import { pocketCrib } from "../../show/guided.js";
import { audienceNames } from "../../show/house.js";
import { invitations } from "../../show/invite.js";
import { beforeReading, intervalOf } from "../../show/moment.js";
import { moveButton, moveOf, otherMoves } from "../../show/moves.js";
import { table, tally } from "../../show/table.js";
import { button } from "../../ui/controls.js";
import { loadPart } from "../../ui/parts.js";
import { actScene, duetMoment } from "./acts.js";
import { diagnosis } from "./coaching.js";
import { guessCount, spread, winners, yetToGuess } from "./crowd.js";
import { guidedScene } from "./guiding.js";
import { interval } from "./intervals.js";
import { hasNotes, notes } from "./notes.js";
import { openCheck } from "./panels/receipt.js";
import { openTranscript } from "./panels/transcript.js";
import { standing, turnToCome } from "./standing.js";
import { arranging } from "./turns/arranging.js";
import { choosing } from "./turns/choosing.js";
import { giving } from "./turns/giving.js";
import { guessButton, guessing, lateGuess } from "./turns/guessing.js";
import { naming, namingButton } from "./turns/naming.js";

/** @import {Keyed} from "../../lib/dom.js" */
/** @import {Visit} from "../../net/visit.js" */
/** @typedef {(Keyed | false | null)[]} Parts */

/**
 * A scene's key holds the round, so whatever is half made in it lasts until the turn is over, and no longer.
 * @param {Visit} visit
 * @param {string} name The person's own.
 * @returns {Keyed}
 */
export function scene(visit, name) {
  const { phase, round, show } = visit.state;
  const special = guidedScene(visit) ?? actScene(visit);
  if (special) return special;
  if (intervalOf(visit.state)) return [`interval ${show?.step}`, () => interval(visit, name)];
  if (phase === "lobby")
    return visit.inCrew && !show ? ["invitations", () => invitations(visit)] : ["table", () => table(visit)];
  if (visit.state.explanation) return ["explanation", () => explanation(visit)];
  if (visit.ownTurn === "choose") return [`choosing ${round}`, () => choosing(visit)];
  if (visit.ownTurn === "give") return [`giving ${round}`, () => giving(visit)];
  if (visit.ownTurn === "show") return [`arranging ${round}`, () => arranging(visit)];
  if (isCalling(visit)) return [`calling ${round}`, () => naming(visit)];
  if (isGuessing(visit)) return [`guessing ${round}`, () => guessing(visit)];
  return [`table ${round}`, () => table(visit)];
}

/**
 * Whether guessing is this person's main business now. A compere has a show to watch over, but a puzzle is for all.
 * @param {Visit} visit
 */
function isGuessing(visit) {
  return visit.can("guess") && (!visit.compere || !!visit.state.show?.puzzle) && !visit.guess;
}

/**
 * A magician who is looking away has no use for the deck.
 * @param {Visit} visit
 */
function isCalling({ ownTurn, state: { settings, you, guide } }) {
  return ownTurn === "call" && !guide && !(settings.hands_off && you.role === "magician");
}

/**
 * Whether the scene with this key is the person's own turn, which no open sheet may hide.
 * @param {string} key
 */
export function wantsAttention(key) {
  return /^(choosing|giving|arranging|calling|guessing|guided|invited) /.test(key);
}

/**
 * The kind of task, if the scene with this key is one that must fit the screen.
 * @param {Visit} visit
 * @param {string} key
 */
export function taskOf(visit, key) {
  return /^(giving|guessing) /.test(key) && (hasNotes(visit.state) ? "noted" : "plain");
}

/**
 * The main thing to do, if the scene does not hold it. In a programme, the crew's moves are on their cue sheet.
 * @param {Visit} visit
 * @param {string} name The person's own.
 * @returns {Parts}
 */
export function mainAction(visit, name) {
  const { explanation, show } = visit.state;
  if (intervalOf(visit.state))
    return [show?.scene === "curtain" && ["souvenir", () => souvenirButton(visit, name)]];
  if (explanation) return [visit.can("explain") && ["explaining", () => explainControls(visit)]];
  const { button: offered } = visit.cue;
  if (!offered || visit.prompted) return [];
  const modest = moveOf(visit, offered).hasty || isGuessing(visit);
  return [moveButton(visit, offered, modest ? "" : "primary")];
}

/**
 * Whatever else is worth having at hand just now.
 * @param {Visit} visit
 * @returns {Parts}
 */
export function sideActions(visit) {
  const { explanation, method, round, receipt, show, guide } = visit.state;
  if (show?.scene === "curtain") return [!!show.told && learnLink(method)];
  const elsewhere = visit.demo || (visit.prompted && visit.betweenRounds);
  const others = elsewhere ? [] : otherMoves(visit);
  if (intervalOf(visit.state)) return others;
  if (explanation) return [explanation.overall === LAST_STEP && learnLink(explanation.method)];
  if (visit.betweenRounds) return [...others, ...(receipt ? afterReveal(visit) : [])];
  const mayCall = visit.can("call") && !beforeReading(visit.state) && !isCalling(visit);
  return [
    ...others,
    mayCall && !guide?.finish && [`call ${round} ${!!guide}`, () => namingButton(visit)],
    visit.can("guess") && !isGuessing(visit) && !visit.guess && [`guess ${round}`, () => guessButton(visit)],
  ];
}

/**
 * The pocket crib, beside the turn of a performer who has outgrown the guide.
 * @param {Visit} visit
 * @returns {Parts}
 */
export function cribBeside(visit) {
  const { duet, state } = visit;
  const { method } = duet ?? state;
  const wanted = duet
    ? duet.aid === "crib" && ["arranging", "calling"].includes(duetMoment(visit, duet))
    : state.you.guide === "crib" && (visit.ownTurn === "show" || isCalling(visit));
  return [wanted && !!method && hasCode(method) && [method, () => pocketCrib(method)]];
}

/**
 * What a person knows that the table does not show.
 * @param {Visit} visit
 * @returns {Parts}
 */
export function asides(visit) {
  const { state, score } = visit;
  const { phase, round, hand, explanation, show, diagnosis: why } = state;
  if (guidedScene(visit)) return [];
  if (show ? show.scene === "doors" : phase === "lobby") return [["audience", () => audienceNames(visit)]];
  if (intervalOf(state) || explanation) return [];
  const result = tally(visit);
  const late = lateGuess(visit);
  const gave = state.you.gave;
  const named = state.winners ?? [];
  const watching = !isGuessing(visit) && visit.ownTurn !== "call";
  const waiting = !!show && !visit.performing && !visit.ownTurn && ["choosing", "arranging"].includes(phase);
  const willGuess = !state.you.volunteer && !gave.length && !state.settings.open_hand && !visit.compere;
  return [
    !!state.receipt &&
      !state.you.late &&
      score?.round === round && [`score ${round} ${score.rank}`, () => standing(score, true)],
    late && [`late ${round}`, () => h("p", { class: "late", role: "status" }, late)],
    gave.length > 0 &&
      phase === "choosing" &&
      !visit.ownTurn && [`gave ${gave}`, () => h("p", {}, phrase("play.gave", { cards: gave }))],
    phase === "guessing" &&
      hand &&
      !(visit.state.turn?.seat === "volunteer" && (state.you.volunteer || visit.performing)) && [
        `hand ${round}`,
        () => cardLine(hand, t("cards.hand"), { compact: true }),
      ],
    !!why && [`why ${round}`, () => diagnosis(why)],
    result && [`tally ${round}`, () => result],
    named.length > 0 &&
      !(visit.demo && visit.house.count <= 1) && [JSON.stringify(named), () => winners(named)],
    phase === "guessing" && watching && [`count ${round}`, () => guessCount(visit)],
    phase === "guessing" && watching && yetToGuess(visit),
    phase === "called" &&
      !visit.demo &&
      Object.keys(state.spread ?? {}).length > 0 && [`heat ${round}`, () => spread(state)],
    (waiting || (phase === "guessing" && visit.compere && !visit.performing && !isGuessing(visit))) &&
      hasNotes(state) && ["notes", () => notes(state)],
    waiting &&
      willGuess &&
      !hasNotes(state) && [`ahead ${score?.rank} ${state.you.late}`, () => turnToCome(state, score)],
  ];
}

/**
 * @param {Visit} visit
 * @param {string} name
 */
function souvenirButton(visit, name) {
  const open = async () =>
    (await loadPart("souvenir", import("../souvenir/souvenir.js"))).openSouvenir(visit, name);
  return button(t("play.souvenir"), open, visit.inCrew ? "" : "primary");
}

/**
 * @param {Visit} visit
 * @returns {Parts}
 */
function afterReveal(visit) {
  const { round, receipt, show, you, seats } = visit.state;
  const withBots = you.host && you.volunteer && !!seats.magician?.bot && !!seats.assistant?.bot;
  const sent = visit.transcript.round === round;
  return [
    receipt && [`check ${round}`, () => button(t("move.check"), () => openCheck(visit), "quiet")],
    sent && ["sent", () => button(t("move.sent"), () => openTranscript(visit.transcript), "quiet")],
    visit.can("explain") && !show && !withBots && ["explain", () => explainButton(visit)],
    withBots && !show && learnLink(visit.state.method),
  ];
}

/**
 * It opens in a tab of its own, so that the person stays in the room.
 * @param {string | null} [method] Only the crew knows it, until it is explained.
 * @returns {Parts[number]}
 */
function learnLink(method) {
  const href = address(method ? `learn?${new URLSearchParams({ method })}` : "learn");
  return [href, () => h("a", { class: "button quiet", href, target: "_blank" }, t("entrance.learn"))];
}
