/** The rules that a mystery had changed. */

import { prepareWords, worded } from "../i18n/words.js";
import { h, put } from "../lib/dom.js";

/** @import {Explanation, State} from "../lib/protocol.js" */
/** @import {Words} from "../i18n/words.js" */

const TABLE = "trick.classic.pocket.table";

/** @param {State} state */
export function changes(state) {
  return h("ul", { class: "changes" }, state.show?.changed?.map(change));
}

/** @param {Explanation} words */
function change(words) {
  const line = h("li");
  prepareWords(words).then(() => put(line, tabulated(words) || h("span", {}, worded(words, words.text))));
  return line;
}

/**
 * Six orders in one sentence cannot be held against the evidence, so they are laid out as the crib's table.
 * @param {Explanation} words
 */
function tabulated(words) {
  const [lead, table] = /** @type {Words[]} */ (words.values?.sentences ?? []);
  const heading = table?.key === TABLE ? worded(lead, "") : [];
  if (!heading.length) return null;
  const lines = [1, 2, 3, 4, 5, 6].map((number) => {
    const values = { number, order: table.values?.[`order${number}`] };
    return h("p", {}, worded({ key: "trick.classic.pocket.order", values }, ""));
  });
  return [h("span", {}, heading), h("div", {}, lines)];
}
