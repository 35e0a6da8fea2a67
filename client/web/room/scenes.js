/** What a person's screen holds at each moment: one scene, and the things to do under it. */

import { cardLine } from "../cards/card.js";
import { phrase, t } from "../i18n/words.js";
import { address } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { button } from "../ui/controls.js";
import { loadPart } from "../ui/parts.js";
import { describedButton } from "../ui/sheet.js";
import { PERFORMERS } from "./cast.js";
import { diagnosis } from "./coaching.js";
import { guessCount, spread, winners, yetToGuess } from "./crowd.js";
import { isCompere, isSolo, playsAlong } from "./cue.js";
import { explainButton, explainControls, explanation, LAST_STEP } from "./explaining.js";
import { audienceNames } from "./house.js";
import { invitations } from "./invite.js";
import { live } from "./live.js";
import { beforeReading, intervalOf, proceeding } from "./moment.js";
import { openCheck } from "./panels/receipt.js";
import { openTranscript } from "./panels/transcript.js";
import { interval } from "./programme/intervals.js";
import { hasNotes, notes } from "./programme/notes.js";
import { standing, turnToCome } from "./standing.js";
import { table, tally } from "./table.js";
import { arranging } from "./turns/arranging.js";
import { choosing } from "./turns/choosing.js";
import { giving } from "./turns/giving.js";
import { guessButton, guessing, lateGuess } from "./turns/guessing.js";
import { naming, namingButton } from "./turns/naming.js";

/** @import {Keyed} from "../lib/dom.js" */
/** @import {Command} from "../lib/protocol.js" */
/** @import {Visit} from "../net/visit.js" */
/** @typedef {(Keyed | false | null)[]} Parts */

/**
 * A scene's key holds the round, so whatever is half made in it lasts until the turn is over, and no longer.
 * @param {Visit} visit
 * @param {string} name The person's own.
 * @returns {Keyed}
 */
export function scene(visit, name) {
  const { phase, round, you, settings, show } = visit.state;
  if (intervalOf(visit.state)) return [`interval ${show?.step}`, () => interval(visit, name)];
  if (phase === "lobby")
    return visit.inCrew && !show ? ["invitations", () => invitations(visit)] : ["table", () => table(visit)];
  if (visit.state.explanation) return ["explanation", () => explanation(visit)];
  if (visit.ownTurn === "choose") return [`choosing ${round}`, () => choosing(visit)];
  if (visit.ownTurn === "give") return [`giving ${round}`, () => giving(visit)];
  if (visit.ownTurn === "show") return [`arranging ${round}`, () => arranging(visit)];
  const lookingAway = settings.hands_off && you.role === "magician";
  if (visit.ownTurn === "call" && !lookingAway) return [`calling ${round}`, () => naming(visit)];
  if (isGuessing(visit)) return [`guessing ${round}`, () => guessing(visit)];
  return [`table ${round}`, () => table(visit)];
}

/** @param {Visit} visit */
function isGuessing(visit) {
  return playsAlong(visit) && !visit.guess;
}

/**
 * Whether the scene with this key is the person's own turn, which no open sheet may hide.
 * @param {string} key
 */
export function wantsAttention(key) {
  return /^(choosing|giving|arranging|calling|guessing) /.test(key);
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
  const { phase, round, explanation, show } = visit.state;
  if (intervalOf(visit.state))
    return [show?.scene === "curtain" && ["souvenir", () => souvenirButton(visit, name)]];
  if (explanation) return [visit.can("explain") && ["explaining", () => explainControls(visit)]];
  const start =
    phase === "lobby" ? t("move.start") : isSolo(visit.state) ? t("move.again") : t("move.nextRound");
  const cued = visit.prompted && ["reveal", "proceed"].includes(show?.cue ?? "");
  const closing = beforeReading(visit.state) && visit.can("proceed") && !cued && proceeding(visit.state);
  return [
    visit.betweenRounds && visit.inCrew && !show && [start, () => startButton(visit, start)],
    closing && sender(visit, t("move.closeGuessing"), closing, isGuessing(visit) ? "" : "primary"),
    visit.can("reveal") && !cued && sender(visit, t("move.reveal"), { type: "reveal", round }, "primary"),
  ];
}

/**
 * Whatever else is worth having at hand just now.
 * @param {Visit} visit
 * @returns {Parts}
 */
export function sideActions(visit) {
  const { explanation, method, round, show } = visit.state;
  if (intervalOf(visit.state))
    return show?.scene === "curtain" ? [!!show.told && learnLink(method)] : casting(visit);
  if (explanation) return [explanation.overall === LAST_STEP && learnLink(explanation.method)];
  const mayGuess = visit.can("guess") && !playsAlong(visit) && !visit.guess;
  if (!visit.betweenRounds)
    return [...midRound(visit), mayGuess && [`guess ${round}`, () => guessButton(visit)]];
  return [...casting(visit), ...(visit.state.receipt ? afterReveal(visit) : [])];
}

/**
 * What a person knows that the table does not show.
 * @param {Visit} visit
 * @returns {Parts}
 */
export function asides(visit) {
  const { state, score } = visit;
  const { phase, round, hand, explanation, show, diagnosis: why } = state;
  if (show ? show.scene === "doors" : phase === "lobby") return [["audience", () => audienceNames(visit)]];
  if (intervalOf(state) || explanation) return [];
  const result = tally(visit);
  const late = lateGuess(visit);
  const gave = state.you.gave ?? [];
  const named = state.winners ?? [];
  const watching = !isGuessing(visit) && visit.ownTurn !== "call";
  const waiting = !!show && !visit.performing && !visit.ownTurn && ["choosing", "arranging"].includes(phase);
  const willGuess = !state.you.volunteer && !gave.length && !state.settings.open_hand && !isCompere(state);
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
      !(visit.solo && visit.house.count <= 1) && [JSON.stringify(named), () => winners(named)],
    phase === "guessing" && watching && [`count ${round}`, () => guessCount(visit)],
    phase === "guessing" && watching && yetToGuess(visit),
    phase === "called" &&
      !visit.solo &&
      Object.keys(state.spread ?? {}).length > 0 && [`heat ${round}`, () => spread(state)],
    (waiting || (phase === "guessing" && isCompere(state) && !visit.performing)) &&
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
 * @param {string} label
 */
function startButton(visit, label) {
  return live(
    visit,
    button(label, () => visit.send({ type: "start" }), "primary"),
    (start) => {
      start.disabled = !visit.can("start");
    },
  );
}

/**
 * Ways to fill the parts that nobody has.
 * @param {Visit} visit
 * @returns {Parts}
 */
function casting(visit) {
  if (visit.prompted) return [];
  return visit.missing.flatMap((role) => [
    role !== "volunteer" &&
      !visit.performing &&
      visit.offered("sit", role) &&
      sender(visit, t(`move.sit.${role}`), { type: "sit", role }),
    visit.offered("bot", role) && sender(visit, t(`move.addBot.${role}`), { type: "bot", role, on: true }),
  ]);
}

/**
 * Ways out for the crew when someone is stuck.
 * @param {Visit} visit
 * @returns {Parts}
 */
function midRound(visit) {
  const { round, phase, turn, you, settings, show } = visit.state;
  const { awaited } = visit;
  if (beforeReading(visit.state)) return [];
  const command = !show && visit.can("proceed") && !awaited && proceeding(visit.state);
  const hurry = command && sender(visit, t(`move.proceed.${phase}`), command);
  if (turn?.seat === "house" && you.role === "magician")
    return [hurry, visit.can("call") && [`call ${round}`, () => namingButton(visit)]];
  if (hurry) return [hurry];
  if (!visit.inCrew || !turn || turn.command === "reveal" || !awaited || awaited.bot) return [];
  const role = PERFORMERS.find((part) => part === turn.seat);
  const aloud = turn.command === "call" && settings.hands_off;
  return [
    visit.can("pass") && !you.volunteer && sender(visit, t("move.pass"), { type: "pass", round }),
    !!role &&
      !aloud &&
      visit.offered("bot", role) && [
        `stand-in ${role}`,
        () => describedButton("move.standIn", () => visit.send({ type: "bot", role, on: true }), "quiet"),
      ],
    aloud && visit.can("call") && !you.volunteer && [`call ${round}`, () => namingButton(visit)],
  ];
}

/**
 * @param {Visit} visit
 * @returns {Parts}
 */
function afterReveal(visit) {
  const { round, receipt, settings, show } = visit.state;
  const solo = isSolo(visit.state);
  const sent = visit.transcript.round === round;
  return [
    receipt && [`check ${round}`, () => button(t("move.check"), () => openCheck(visit), "quiet")],
    sent && ["sent", () => button(t("move.sent"), () => openTranscript(visit.transcript), "quiet")],
    visit.performing &&
      !show &&
      !!settings.volunteer_bot &&
      visit.can("swap") &&
      sender(visit, t("move.swap"), { type: "swap" }),
    visit.can("explain") && !show && !solo && ["explain", () => explainButton(visit)],
    solo && !show && learnLink(visit.state.method),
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

/**
 * A button that sends one command.
 * @param {Visit} visit
 * @param {string} label
 * @param {Command} command
 * @returns {Keyed}
 */
function sender(visit, label, command, look = "quiet") {
  return [JSON.stringify([label, command]), () => button(label, () => visit.send(command), look)];
}
