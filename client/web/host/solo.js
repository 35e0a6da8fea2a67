/** "Try it on me": the show's buttons for a visitor who is its whole audience. */

import { t } from "../i18n/words.js";
import { address } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { live, liveParts } from "../room/live.js";
import { button } from "../ui/controls.js";
import { confirmed } from "../ui/sheet.js";
import { cueButton, cuedCommand, showOf } from "./move.js";

/** @import {Keyed} from "../lib/dom.js" */
/** @import {Visit} from "../net/visit.js" */
/** @import {Move} from "./move.js" */

/**
 * @param {Visit} visit
 * @param {Element} holder
 */
export function mount(visit, holder) {
  liveParts(visit, holder, () =>
    visit.state.show
      ? [
          ["dock", () => dock(visit)],
          [
            "side",
            () => liveParts(visit, h("div", { class: "actions side verdict" }), () => sideMoves(visit)),
          ],
        ]
      : [],
  );
}

/** @param {Visit} visit */
function dock(visit) {
  const go = cueButton(visit, () => nextMove(visit) ?? { label: "" });
  return live(visit, h("div", { class: "dock solo-dock verdict" }, go), (element) => {
    element.hidden = !nextMove(visit);
  });
}

/**
 * @param {Visit} visit
 * @returns {Move | null}
 */
function nextMove(visit) {
  const { cue, scene, playing, part } = showOf(visit);
  const command = cuedCommand(visit);
  if (!command) return null;
  const make = () => visit.send(command);
  if (cue === "reveal") return { label: t("move.reveal"), make };
  if (cue === "start") return { label: t("move.again"), make };
  if (cue === "proceed") return visit.guess ? { label: callLabel(visit), make } : null;
  const from = scene === "scores" ? "round" : scene === "doors" ? "title" : scene;
  const closing = (from === "round" && playing === "crack" && part === 2) || lastStep(visit);
  const moment = closing ? "last" : from;
  const label = t(`solo.${playing}.${moment}`);
  return { label, make: async () => (!spoils(visit) || (await confirmed("solo.spoiler"))) && goOn(visit) };
}

/** @param {Visit} visit */
function callLabel({ state }) {
  return state.settings.house_calls ? t("solo.ownCall") : t("solo.hearCall");
}

/** @param {Visit} visit */
function lastStep(visit) {
  const { scene, next } = showOf(visit);
  return scene === "secret" && next?.scene !== "secret";
}

/**
 * Whether the next scene is the first that tells anything.
 * @param {Visit} visit
 */
function spoils(visit) {
  const { acts, next } = showOf(visit);
  return next?.scene === "title" && acts[next.act] === "crack";
}

/**
 * Goes to the next scene that is worth seeing alone: a leaderboard of one is not.
 * @param {Visit} visit
 */
async function goOn(visit) {
  await visit.send({ type: "next", step: showOf(visit).step });
  const { scene, step } = showOf(visit);
  if (scene === "scores") await visit.send({ type: "next", step });
}

/**
 * @param {Visit} visit
 * @returns {(Keyed | false)[]}
 */
function sideMoves(visit) {
  const { scene, playing, cue, step } = showOf(visit);
  /** @type {(label: string, action: () => unknown) => Keyed} */
  const quiet = (label, action) => [`${label} ${step}`, () => button(label, action, "quiet")];
  /** @type {(to: "back" | "skip" | "curtain") => () => unknown} */
  const go = (to) => () => visit.send({ type: "next", step, to });
  if (scene === "curtain")
    return [["host", () => h("a", { class: "button primary", href: address("?host") }, t("solo.host"))]];
  const command = cuedCommand(visit);
  if (cue === "proceed" && command)
    return [!visit.guess && quiet(t("solo.noGuess"), () => visit.send(command))];
  if (cue !== "next") return [];
  const replayable = scene === "round" && playing !== "crack";
  return [
    replayable && visit.can("start") && quiet(t("move.again"), () => visit.send({ type: "start" })),
    spoils(visit) && quiet(t("solo.keepMystery"), go("curtain")),
    playing === "crack" && scene !== "title" && quiet(t("solo.giveUp"), go("skip")),
    scene === "secret" && quiet(t("move.stepBack"), go("back")),
  ];
}
