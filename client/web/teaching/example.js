/** A row beside the card that it gives. */

import { card, cardLine } from "../cards/card.js";
import { t } from "../i18n/words.js";
import { h } from "../lib/dom.js";

/**
 * @param {import("./replies.js").Example} example
 * @param {string} label
 */
export function exampleLine({ row, hidden }, label) {
  const look = { compact: true };
  return h(
    "div",
    { class: "example" },
    cardLine(row, label, look),
    h("span", {}, t("method.gives")),
    card(hidden, look),
  );
}
