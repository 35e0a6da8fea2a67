/** A question above the show, with its answers. */

import { h } from "../../lib/dom.js";

/**
 * @param {import("../../lib/dom.js").Child} words
 * @param {Element[]} answers
 */
export function prompt(words, ...answers) {
  return h("div", { class: "question" }, h("p", {}, words), answers);
}
