/** Names as the reader sees them. A stage asks here before it prints a guest's, so one switch hides them all. */

import { t } from "../i18n/words.js";
import { preferences } from "../lib/preferences.js";

/** @import {State} from "../lib/protocol.js" */

/** @type {Map<string, string>} The wire's names for the bots are English. */
const BOTS = new Map([
  ["Magician bot", "magician"],
  ["Assistant bot", "assistant"],
  ["Volunteer bot", "volunteer"],
  ["Partner bot", "partner"],
  ["The house", "house"],
]);

/**
 * @param {{name: string, bot?: boolean}} player
 */
export function nameOf({ name, bot }) {
  return bot && BOTS.has(name) ? t(`game.bots.${BOTS.get(name)}`) : name;
}

/**
 * The name that the host has given a bot, if any.
 * @param {{name: string}} bot
 */
export function stageName({ name }) {
  return BOTS.has(name) ? "" : name;
}

/**
 * Whether this screen is a stage that has been told to hide the room's code and its guests' names.
 * @param {State} state
 */
export function isPublic(state) {
  return state.you.role === "stage" && preferences.hideCode;
}

/**
 * @param {State} state
 * @param {{name: string, bot?: boolean}} guest
 */
export function guestName(state, { name, bot }) {
  return isPublic(state) && !bot ? t("game.aGuest") : nameOf({ name, bot });
}
