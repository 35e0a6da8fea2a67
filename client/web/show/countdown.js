/** How long guests have left, when a bot magician will call at a set time. */

import { t } from "../i18n/words.js";
import { h } from "../lib/dom.js";

/**
 * It is no live region: a screen reader would say it every second.
 * @param {import("../net/visit.js").Visit} visit
 * @returns {import("../lib/dom.js").Keyed | false}
 */
export function countdown({ deadline }) {
  return !!deadline && [`until ${deadline}`, () => clock(deadline)];
}

/** @param {number} deadline On the clock of `performance.now()`. */
function clock(deadline) {
  const line = h("p", { class: "countdown", role: "timer" });
  const tick = () => {
    const left = Math.max(0, deadline - performance.now());
    const seconds = Math.ceil(left / 1000);
    const time = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
    line.textContent = t("play.deadline", { time });
    if (left) setTimeout(() => line.isConnected && tick(), left % 1000);
  };
  tick();
  return line;
}
