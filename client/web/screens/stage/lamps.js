/** A row of footlights, which shows at a glance what the words beside it say. */

import { h } from "../../lib/dom.js";

/** @param {boolean[]} lamps Whether each is lit. */
export function lampRow(lamps) {
  return h(
    "div",
    { class: "lamps", "aria-hidden": "true" },
    lamps.map((lit) => h("i", { class: lit && "lit" })),
  );
}
