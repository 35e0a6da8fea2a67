/** The acts and the named programmes, as the server lists them, and what a host must know of each. */

import { t } from "../../i18n/words.js";

/** @import {PartsRepertoire as Repertoire, PartsShow} from "../../lib/protocol.js" */
/** @import {Visit} from "../../net/visit.js" */

/**
 * What this room can play depends on its settings, and the script on its cast, so it is asked for each time.
 * @param {Visit} visit
 */
export async function loadRepertoire(visit) {
  return /** @type {Repertoire} */ ((await visit.send({ type: "repertoire" })).repertoire);
}

/**
 * Where the programme has got to. Only for parts that are on the page while one runs.
 * @param {Visit} visit
 */
export function showOf(visit) {
  return /** @type {PartsShow} */ (visit.state.show);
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
