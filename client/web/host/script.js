/** The host's script. A line names people and never a card, and none says more than its scene has told. */

import { has, phrase, t } from "../i18n/words.js";
import { blanks, performerName } from "../room/cue.js";
import { intervalOf } from "../room/moment.js";
import { isUntold } from "../show/title.js";
import { showOf } from "./move.js";

/** @import {Visit} from "../net/visit.js" */

/**
 * A point in the programme that has a line of its own.
 * @typedef {object} Beat
 * @property {string} act As it is played.
 * @property {string} moment A scene, or within a round its phase, `reading`, `hit`, `miss` or `cancelled`.
 * @property {number} part
 */

/** @param {Visit} visit */
export function currentBeat(visit) {
  const { acts, act, playing, part, cue } = showOf(visit);
  const scene = intervalOf(visit.state) ?? "round";
  const { phase, receipt, settings, seats, called_by, turn } = visit.state;
  const outcome = receipt?.correct ? "hit" : "miss";
  // A bot deals faster than a line can be said.
  const dealing = phase === "choosing" && seats.volunteer?.bot;
  const reading = playing === "telephone" && turn?.command === "call";
  const during = dealing ? "arranging" : reading ? "reading" : phase;
  const inRound = cue === "start" ? "cancelled" : phase === "revealed" ? outcome : during;
  const title = isUntold(visit.state) ? "untold" : titleMoment(acts, act);
  const moment = scene === "title" ? title : scene === "round" ? inRound : scene;
  // The finale's last lines credit the house, which a magician can forestall.
  const magicians = called_by ? called_by !== "house" : turn?.command === "call";
  const forestalled = scene === "round" && settings.house_calls && magicians;
  return { act: forestalled ? "any" : playing, moment, part };
}

/**
 * An act that has been played before needs no second introduction.
 * @param {readonly string[]} acts
 * @param {number} place
 */
export function titleMoment(acts, place) {
  return acts.indexOf(acts[place]) < place ? "encore" : "title";
}

/**
 * The key of what to say, in the words of the reader's own part.
 * @param {Visit} visit
 * @param {Beat} beat
 */
export function lineKey(visit, beat) {
  return findKey(visit, beat, (act, moment, voice) => `script.${act}.${moment}.${voice}`);
}

/**
 * The key of what to do, which is not for saying aloud.
 * @param {Visit} visit
 * @param {Beat} beat
 */
export function directionKey(visit, beat) {
  return findKey(visit, beat, (act, moment, voice) => `directions.${act}.${moment}.${voice}`);
}

/**
 * A line as it is said now.
 * @param {Visit} visit
 * @param {string | undefined} key
 */
export function spoken(visit, key) {
  return !!key && phrase(key, names(visit));
}

/**
 * A line as it is printed, before anyone has volunteered.
 * @param {Visit} visit
 * @param {string} key
 */
export function written(visit, key) {
  return phrase(key, { ...names(visit), volunteer: t("printed.volunteer") });
}

/**
 * The act that is played for one of the programme's: a bot cannot hear the row read aloud.
 * @param {Visit} visit
 * @param {number} place
 */
export function playedAt(visit, place) {
  const { acts, act, playing, scene, played_as = acts } = showOf(visit);
  if (place === act && scene !== "doors") return playing;
  return played_as[place];
}

/**
 * The script's magician is whoever has the seat now, and not whoever made the last call.
 * @param {Visit} visit
 */
function names(visit) {
  return { ...blanks(visit), magician: performerName(visit.state, "magician") };
}

/**
 * The most particular entry wins: the act's before any act's, this part's before every part's, and the
 * reader's own voice before the host's.
 * @param {Visit} visit
 * @param {Beat} beat
 * @param {(act: string, moment: string, voice: string) => string} keyOf
 */
function findKey(visit, { act, moment, part }, keyOf) {
  const voices = [visit.state.you.role, "host"];
  return [act, "any"]
    .flatMap((each) =>
      [`${moment}${part + 1}`, moment].flatMap((when) => voices.map((voice) => keyOf(each, when, voice))),
    )
    .find(has);
}
