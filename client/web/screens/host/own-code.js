/** Choosing the method `own`, which the lessons know nothing of, with its hand and its face-down cards. */

import { worded } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { performedMethod } from "../../lib/last-method.js";
import { changeAct } from "../../lib/own-act.js";
import { hasCode, ownMethod, ownOptions } from "../../lib/own-code.js";
import { live, liveToggle } from "../../show/live.js";
import { reporting } from "../../ui/controls.js";

/** @import {Visit} from "../../net/visit.js" */

const HANDS = ["3", "4", "5", "6"];

/**
 * Its words are the method picker's.
 * @param {Visit} visit
 */
export function ownCode(visit) {
  const isOwn = () => !hasCode(visit.state.method);
  const options = () => ownOptions(visit.state.method ?? "");

  /** @param {string} method */
  async function use(method) {
    await visit.send({ type: "configure", method });
    changeAct({ method: hasCode(method) ? "" : (visit.state.method ?? "") });
  }

  /** @type {HTMLSelectElement} */
  const hand = h(
    "select",
    { onchange: () => reporting(() => use(ownMethod({ ...options(), hand: hand.value }))).then(show) },
    HANDS.map((size) => h("option", {}, size)),
  );
  const settings = h(
    "div",
    { class: "stack tight" },
    h("label", { class: "field" }, worded({ key: "teaching.own.option.hand" }, ""), hand),
    liveToggle(
      visit,
      "method.ownDown",
      () => ({ on: options().down }),
      (down) => use(ownMethod({ ...options(), down })),
    ),
  );

  function show() {
    settings.hidden = !isOwn();
    hand.value = options().hand;
  }

  const write = (/** @type {boolean} */ on) => use(on ? "own" : (performedMethod() ?? "classic"));
  const choice = liveToggle(visit, "method.own", () => ({ on: isOwn() }), write);
  return h("div", {}, choice, live(visit, settings, show));
}
