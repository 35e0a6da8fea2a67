/** What guests have to crack the code with: rows beside their hidden cards, and the clues so far. */

import { card } from "../cards/card.js";
import { cardName, prepareWords, t, worded } from "../i18n/words.js";
import { h, put } from "../lib/dom.js";

/** @import {Evidence, State} from "../lib/protocol.js" */

/**
 * It is as wide as its container, in `--columns` columns.
 * @param {State} state
 */
export function evidence(state) {
  return h("ol", { class: "evidence", "aria-label": t("game.evidence") }, state.show?.evidence?.map(exhibit));
}

/**
 * The clues' words, without their pictures.
 * @param {State} state
 */
export function clues(state) {
  return h("ol", { class: "clues", "aria-label": t("game.clues") }, state.show?.clues?.map(sentence));
}

/** @param {import("../lib/protocol.js").Explanation} words */
function sentence(words) {
  const line = h("li");
  prepareWords(words).then(() => put(line, h("span", {}, worded(words, words.text))));
  return line;
}

/**
 * One row, and the card that it hid.
 * @param {Evidence} shown
 */
export function exhibit({ row, hidden }) {
  const compact = (/** @type {string | null} */ code) => card(code, { compact: true });
  const label = t("game.exhibit", { cards: row.map(cardName), hidden });
  return h(
    "li",
    {},
    h(
      "div",
      { class: "exhibit", role: "img", "aria-label": label },
      row.map(compact),
      h("i"),
      compact(hidden),
    ),
  );
}
