/** Guests' names. A stage asks here before it prints one, so one switch hides them all. */

import { t } from "../i18n/words.js";
import { preferences } from "../lib/preferences.js";

/** @import {State} from "../lib/protocol.js" */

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
  return isPublic(state) && !bot ? t("game.aGuest") : name;
}
