/** Who takes a bow at the curtain. */

import { t } from "../i18n/words.js";
import { h } from "../lib/dom.js";
import { PERFORMERS } from "./cast.js";
import { guestName } from "./names.js";

/** @import {State} from "../lib/protocol.js" */

/**
 * The people who performed, the apprentice first. None once the secret is told, since the night is then the guests'.
 * @param {State} state
 */
export function bowing(state) {
  const { apprentice, seats, show } = state;
  if (show?.told || show?.solo) return [];
  const performers = PERFORMERS.flatMap((part) => {
    const seat = seats[part];
    return seat && !seat.bot ? [{ part, name: seat.name }] : [];
  });
  return [...(apprentice ? [{ part: "apprentice", name: guestName(state, apprentice) }] : []), ...performers];
}

/** @param {State} state */
export function bows(state) {
  const bow = (/** @type {{part: string, name: string}} */ { part, name }) =>
    h("div", {}, h("dt", {}, t(`show.someone.${part}`)), h("dd", { dir: "auto" }, name));
  return h("dl", { class: "bows", "aria-label": t("show.cast") }, bowing(state).map(bow));
}
