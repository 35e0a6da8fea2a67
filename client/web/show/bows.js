/** Who takes a bow at the curtain. */

import { t } from "../i18n/words.js";
import { h } from "../lib/dom.js";
import { PERFORMERS } from "./cast.js";
import { guestName } from "./names.js";

/** @import {State} from "../lib/protocol.js" */

/**
 * The apprentice, and then the people who performed, unless the secret is told and the night is the guests'.
 * @param {State} state
 */
export function bowing(state) {
  const { apprentice, seats, show } = state;
  const performers = PERFORMERS.flatMap((part) => {
    const seat = seats[part];
    return seat && !seat.bot && !show?.told ? [{ part, name: seat.name }] : [];
  });
  return [...(apprentice ? [{ part: "apprentice", name: guestName(state, apprentice) }] : []), ...performers];
}

/** @param {State} state */
export function bows(state) {
  const bow = (/** @type {{part: string, name: string}} */ { part, name }) =>
    h("div", {}, h("dt", {}, t(`show.someone.${part}`)), h("dd", { dir: "auto" }, name));
  return h("dl", { class: "bows", "aria-label": t("show.cast") }, bowing(state).map(bow));
}
