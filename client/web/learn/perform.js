/** The last part of learning: the ways to perform, from the easiest to arrange. */

import { t } from "../i18n/words.js";
import { address } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { heading } from "./answering.js";
import { partAddress } from "./frame.js";

/** @import {Method} from "./replies.js" */

/** @param {Method} method */
export function waysToPerform(method) {
  const query = new URLSearchParams({ method: method.name });
  // A phone can be the magician only in the methods that have conventions: the classic ones and `choice`.
  const alone = method.options.length > 0;
  return h(
    "div",
    { class: "stack ways" },
    heading(t("learn.perform.title")),
    alone && way(address(`perform?${query}`), t("learn.perform.alone"), t("learn.perform.aloneNote")),
    pairsWay(method),
    way(address(`?host&${query}`), t("entrance.host"), t("learn.perform.hostNote")),
    soundCheckWay(method),
  );
}

/** @param {Method} method */
export function pairsWay(method) {
  const href = address(`?pairs&${new URLSearchParams({ method: method.name })}`);
  return way(href, t("practice.pairs"), t("practice.pairsNote"));
}

/** @param {Method} method */
export function soundCheckWay(method) {
  const href = partAddress("sound-check", method.name);
  return (
    !method.no_sound_check && way(href, t("learn.parts.sound-check"), t("soundCheck.note"), "button quiet")
  );
}

/**
 * A link, and a line on where it leads.
 * @param {string} href
 * @param {string} label
 * @param {string} note
 */
function way(href, label, note, look = "button") {
  return h(
    "section",
    { class: "stack aside way" },
    h("div", { class: "actions" }, h("a", { class: look, href }, label)),
    h("p", { class: "note centred" }, note),
  );
}
