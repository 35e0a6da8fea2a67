/** A row beside the card that it gives. */

import { card, cardLine } from "../cards/card.js";
import { h } from "../lib/dom.js";
import { METHOD } from "../strings/learn.js";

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
    h("span", {}, METHOD.gives),
    card(hidden, look),
  );
}
