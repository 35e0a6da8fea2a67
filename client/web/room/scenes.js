/** What a person's screen holds at each moment: one scene, and the things to do under it. */

import { cardLine } from "../cards/card.js";
import { address } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { CARDS } from "../strings/cards.js";
import { ENTRANCE } from "../strings/entrance.js";
import { MOVES } from "../strings/show.js";
import { button } from "../ui/controls.js";
import { isSolo, turn } from "./cue.js";
import { explainButton, explainControls, explanation } from "./explaining.js";
import { audienceNames } from "./house.js";
import { invitations } from "./invite.js";
import { live } from "./live.js";
import { openReceipt } from "./panels/receipt.js";
import { openTranscript } from "./panels/transcript.js";
import { table, tally } from "./table.js";
import { arranging } from "./turns/arranging.js";
import { choosing } from "./turns/choosing.js";
import { LAST_STEP } from "./turns/hints.js";
import { naming, namingButton } from "./turns/naming.js";

/** @import {Keyed} from "../lib/dom.js" */
/** @import {Command} from "../lib/protocol.js" */
/** @import {Visit} from "../net/visit.js" */
/** @typedef {(Keyed | false | null)[]} Parts */

/**
 * A scene's key holds the round, so whatever is half made in it lasts until the turn is over, and no longer.
 * @param {Visit} visit
 * @returns {Keyed}
 */
export function scene(visit) {
  const { phase, round, you, settings } = visit.state;
  if (phase === "lobby")
    return visit.inCrew ? ["invitations", () => invitations(visit)] : ["table", () => table(visit)];
  if (visit.state.explanation) return ["explanation", () => explanation(visit)];
  if (phase === "choosing" && you.volunteer) return [`choosing ${round}`, () => choosing(visit)];
  if (phase === "arranging" && you.role === "assistant")
    return [`arranging ${round}`, () => arranging(visit)];
  const calling = you.volunteer
    ? turn(visit.state) === "volunteer"
    : you.role === "magician" && !settings.hands_off;
  if (phase === "guessing" && calling) return [`calling ${round}`, () => naming(visit, "call")];
  return [`table ${round}`, () => table(visit)];
}

/**
 * Whether the scene with this key is the person's own turn, which no open sheet may hide.
 * @param {string} key
 */
export function wantsAttention(key) {
  return /^(choosing|arranging|calling) /.test(key);
}

/**
 * The main thing to do, if the scene does not hold it.
 * @param {Visit} visit
 * @returns {Parts}
 */
export function mainAction(visit) {
  const { phase, round, you, hand, explanation } = visit.state;
  if (explanation) return [visit.inCrew && ["explaining", () => explainControls(visit)]];
  const start = phase === "lobby" ? MOVES.start : isSolo(visit.state) ? MOVES.again : MOVES.nextRound;
  const mayGuess = phase === "guessing" && you.role === "audience" && !hand && !visit.guess;
  return [
    visit.betweenRounds && visit.inCrew && [start, () => startButton(visit, start)],
    mayGuess && [`guess ${round}`, () => namingButton(visit, "guess")],
    phase === "called" &&
      (you.volunteer || visit.inCrew) &&
      sender(visit, MOVES.reveal, { type: "reveal", round }, "primary"),
  ];
}

/**
 * Whatever else is worth having at hand just now.
 * @param {Visit} visit
 * @returns {Parts}
 */
export function sideActions(visit) {
  const { explanation } = visit.state;
  if (explanation) return [explanation.step === LAST_STEP && ["learn", learnLink]];
  if (!visit.betweenRounds) return midRound(visit);
  return [...casting(visit), ...(visit.state.receipt ? afterReveal(visit) : [])];
}

/**
 * What a person knows that the table does not show.
 * @param {Visit} visit
 * @returns {Parts}
 */
export function asides(visit) {
  const { phase, round, hand, explanation } = visit.state;
  const result = !explanation && tally(visit);
  return [
    phase === "lobby" && ["audience", () => audienceNames(visit)],
    phase === "guessing" &&
      hand &&
      turn(visit.state) !== "volunteer" && [
        `hand ${round}`,
        () => cardLine(hand, CARDS.hand, { compact: true }),
      ],
    result && [`tally ${round}`, () => result],
  ];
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
      start.disabled = visit.missing.length > 0;
    },
  );
}

/**
 * Ways to fill the parts that nobody has.
 * @param {Visit} visit
 * @returns {Parts}
 */
function casting(visit) {
  const { you, settings } = visit.state;
  const maySit = you.role === "audience" && (you.host || !settings.seats_locked);
  return visit.missing.flatMap((role) => [
    maySit && role !== "volunteer" && sender(visit, MOVES.sit[role], { type: "sit", role }),
    you.host && sender(visit, MOVES.addBot[role], { type: "bot", role, on: true }),
  ]);
}

/**
 * Ways out for the crew when someone is stuck.
 * @param {Visit} visit
 * @returns {Parts}
 */
function midRound(visit) {
  const { phase, round, you, seats, settings } = visit.state;
  const role = turn(visit.state);
  const awaited = role && seats[role];
  if (!visit.inCrew || !awaited || awaited.bot) return [];
  const aloud = phase === "guessing" && settings.hands_off;
  const absent = role !== "volunteer" && !awaited.online && !aloud;
  return [
    phase === "choosing" && !you.volunteer && sender(visit, MOVES.pass, { type: "pass", round }),
    absent && you.host && sender(visit, MOVES.standIn, { type: "bot", role, on: true }),
    aloud && !you.volunteer && [`call ${round}`, () => namingButton(visit, "call")],
  ];
}

/**
 * @param {Visit} visit
 * @returns {Parts}
 */
function afterReveal(visit) {
  const { round, receipt, settings } = visit.state;
  const solo = isSolo(visit.state);
  const sent = visit.transcript.round === round;
  return [
    receipt && [`check ${round}`, () => button(MOVES.check, () => openReceipt(visit, receipt), "quiet")],
    sent && ["sent", () => button(MOVES.sent, () => openTranscript(visit.transcript), "quiet")],
    visit.performing && !!settings.volunteer_bot && sender(visit, MOVES.swap, { type: "swap" }),
    visit.inCrew && !solo && ["explain", () => explainButton(visit)],
    solo && ["learn", learnLink],
  ];
}

/** It opens in a tab of its own, so that the person stays in the room. */
function learnLink() {
  return h("a", { class: "button quiet", href: address("learn"), target: "_blank" }, ENTRANCE.learn);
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
