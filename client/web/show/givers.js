/** The hand as the house picks it: a slot for each card, which fills, face down, when its giver has given. */

import { card, emptyPlace } from "../cards/card.js";
import { t } from "../i18n/words.js";
import { h } from "../lib/dom.js";
import { guestName } from "./names.js";

/** @import {Keyed} from "../lib/dom.js" */
/** @import {State} from "../lib/protocol.js" */

/**
 * The cards are owed round the givers, so with fewer givers than cards some have several slots.
 * @param {State} state
 * @returns {Keyed[]}
 */
export function slots(state) {
  const all = state.givers ?? [];
  const size = all.length && state.settings.hand_size;
  return Array.from({ length: size }, (_, place) => {
    const giver = all[place % all.length];
    const theirsFromHere = Math.ceil((size - place) / all.length);
    const given = giver.owes < theirsFromHere;
    const name = guestName(state, giver);
    return [`${place} ${given} ${name}`, () => slot(name, given)];
  });
}

/**
 * @param {string} name
 * @param {boolean} given
 */
function slot(name, given) {
  return h(
    "li",
    { class: given && "given" },
    h("div", { "aria-hidden": "true" }, given ? card(null) : emptyPlace()),
    h("bdi", {}, name),
    h("span", { class: "unseen" }, given ? t("game.given") : t("game.owed")),
  );
}
