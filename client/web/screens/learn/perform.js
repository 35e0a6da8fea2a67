/** The last part of learning: the ways to perform, from the easiest to arrange. */

import { t } from "../../i18n/words.js";
import { address } from "../../lib/address.js";
import { h, put } from "../../lib/dom.js";
import { performedMethod } from "../../lib/last-method.js";
import { ask, attempts } from "../../teaching/api.js";
import { actions } from "../../ui/controls.js";
import { heading } from "./answering.js";
import { partAddress } from "./frame.js";
import { performInFirst, performingLine } from "./performing.js";

/** @import {Method} from "../../teaching/replies.js" */

/**
 * A show is in the method that the reader performs in, whichever they are looking at.
 * @param {Method} viewed
 */
export function waysToPerform(viewed) {
  const { problem, attempt } = attempts();
  const ways = h("div", { class: "stack ways" });

  async function draw() {
    const name = performedMethod() ?? viewed.name;
    const method = name === viewed.name ? viewed : await ask("method", { method: name });
    const query = new URLSearchParams({ method: method.name });
    /** @type {(path: string, label: string, note: string) => HTMLElement} */
    const show = (path, label, note) => {
      const section = way(address(path), label, note);
      section.querySelector("a")?.addEventListener("click", () => performInFirst(method.name));
      return section;
    };
    // A phone can be the magician only in the methods that have conventions: the classic ones and `choice`.
    const alone = method.options.length > 0;
    put(
      ways,
      alone && show(`perform?${query}`, t("learn.perform.alone"), t("learn.perform.aloneNote")),
      pairsWay(method),
      show(`?host&${query}`, t("entrance.host"), t("learn.perform.hostNote")),
      soundCheckWay(method),
    );
  }

  attempt(draw);
  const line = performedMethod() && performingLine(viewed.name, () => attempt(draw));
  return h("div", { class: "stack" }, heading(t("learn.perform.title")), line, problem, ways);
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
    actions(h("a", { class: look, href }, label)),
    h("p", { class: "note centred" }, note),
  );
}
