/** The acts and the named programmes, as the server lists them, and what a host must know of each. */

import { spaced } from "../../i18n/render.js";
import { t, worded, wordsOf } from "../../i18n/words.js";
import { address } from "../../lib/address.js";
import { Refusal } from "../../net/refusal.js";

/** @import {Configure} from "../../lib/protocol.js" */
/** @typedef {Exclude<Configure["programme"], string | null | undefined>[number]} ActName */
/** @typedef {{minutes: number, scenes: string[], method: string | null, dealt: boolean, tells: boolean}} Act */

/**
 * @typedef {object} Repertoire
 * @property {Record<string, ActName[]>} programmes
 * @property {Record<string, Act>} acts
 * @property {number} most_acts
 */

/** @type {Repertoire | undefined} */
let known;

/** @returns {Promise<Repertoire>} */
export async function loadRepertoire() {
  known ??= await fetch(address("api/programmes"))
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
  if (!known) throw new Refusal("unloaded", wordsOf("entrance.unloaded"));
  return known;
}

/** @param {string} act */
export function actName(act) {
  return worded(actWords(act), act).join("");
}

/**
 * What its title card says.
 * @param {string} act
 */
export function actPitch(act) {
  return spaced(["question", "answer"].map((line) => worded({ key: `act.${act}.${line}` }, ""))).join("");
}

/**
 * An act's name, for the blank of other words.
 * @param {string} act
 */
export function actWords(act) {
  return { key: `act.${act}.name`, values: {} };
}

/**
 * The name of the programme that has just these acts: one of the server's, `plain` for none, or `own`.
 * @param {Repertoire} repertoire
 * @param {readonly string[]} acts
 */
export function programmeOf({ programmes }, acts) {
  const named = Object.keys(programmes).find((name) => `${programmes[name]}` === `${acts}`);
  return named ?? (acts.length ? "own" : "plain");
}

/**
 * @param {Repertoire} repertoire
 * @param {readonly string[]} acts
 */
export function duration(repertoire, acts) {
  const minutes = acts.reduce((sum, act) => sum + repertoire.acts[act].minutes, 0);
  return t("programme.minutes", { count: Math.round(minutes) });
}

/**
 * @param {Repertoire} repertoire
 * @param {readonly string[]} acts
 */
export function tellsSecret(repertoire, acts) {
  return acts.some((act) => repertoire.acts[act].tells);
}
