/** What a person's screen holds at each moment: one scene, and the things to do under it. */

import { cardLine } from "../cards/card.js";
import { t } from "../i18n/words.js";
import { address } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { button } from "../ui/controls.js";
import { PERFORMERS } from "./cast.js";
import { isSolo } from "./cue.js";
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
  if (visit.ownTurn === "choose") return [`choosing ${round}`, () => choosing(visit)];
  if (visit.ownTurn === "show") return [`arranging ${round}`, () => arranging(visit)];
  const lookingAway = settings.hands_off && you.role === "magician";
  if (visit.ownTurn === "call" && !lookingAway) return [`calling ${round}`, () => naming(visit, "call")];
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
  const { phase, round, explanation } = visit.state;
  if (explanation) return [visit.can("explain") && ["explaining", () => explainControls(visit)]];
  const start =
    phase === "lobby" ? t("move.start") : isSolo(visit.state) ? t("move.again") : t("move.nextRound");
  const mayGuess = visit.can("guess") && !visit.guess;
  return [
    visit.betweenRounds && visit.inCrew && [start, () => startButton(visit, start)],
    mayGuess && [`guess ${round}`, () => namingButton(visit, "guess")],
    visit.can("reveal") && sender(visit, t("move.reveal"), { type: "reveal", round }, "primary"),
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
      visit.state.turn?.seat !== "volunteer" && [
        `hand ${round}`,
        () => cardLine(hand, t("cards.hand"), { compact: true }),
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
  const maySit = visit.state.you.role === "audience" && visit.can("sit");
  return visit.missing.flatMap((role) => [
    maySit && role !== "volunteer" && sender(visit, t(`move.sit.${role}`), { type: "sit", role }),
    visit.can("bot") && sender(visit, t(`move.addBot.${role}`), { type: "bot", role, on: true }),
  ]);
}

/**
 * Ways out for the crew when someone is stuck.
 * @param {Visit} visit
 * @returns {Parts}
 */
function midRound(visit) {
  const { round, turn, you, settings } = visit.state;
  const { awaited } = visit;
  if (!visit.inCrew || !turn || turn.command === "reveal" || !awaited || awaited.bot) return [];
  const role = PERFORMERS.find((part) => part === turn.seat);
  const aloud = turn.command === "call" && settings.hands_off;
  const absent = !awaited.online && !aloud;
  return [
    visit.can("pass") && !you.volunteer && sender(visit, t("move.pass"), { type: "pass", round }),
    !!role && absent && visit.can("bot") && sender(visit, t("move.standIn"), { type: "bot", role, on: true }),
    aloud && visit.can("call") && !you.volunteer && [`call ${round}`, () => namingButton(visit, "call")],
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
    receipt && [`check ${round}`, () => button(t("move.check"), () => openReceipt(visit, receipt), "quiet")],
    sent && ["sent", () => button(t("move.sent"), () => openTranscript(visit.transcript), "quiet")],
    visit.performing &&
      !!settings.volunteer_bot &&
      visit.can("swap") &&
      sender(visit, t("move.swap"), { type: "swap" }),
    visit.can("explain") && !solo && ["explain", () => explainButton(visit)],
    solo && ["learn", learnLink],
  ];
}

/** It opens in a tab of its own, so that the person stays in the room. */
function learnLink() {
  return h("a", { class: "button quiet", href: address("learn"), target: "_blank" }, t("entrance.learn"));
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
