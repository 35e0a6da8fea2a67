/** The two things that stand for a secret: the hidden card before it turns, and the wax that seals the hand. */

import { t } from "../i18n/words.js";
import { h, svg } from "../lib/dom.js";
import { pip } from "../lib/suits.js";

const QUERY = "M35 54C35 34 66 34 66 54C66 67 50 67 50 82M50 98V98.1";
const DRIPS = 11;

/** Midnight blue, so that nobody takes it for a card of the row that lies face down. */
export function mystery() {
  return h(
    "span",
    { class: "card mystery", role: "img", "aria-label": t("game.hiddenCard") },
    svg(
      "svg",
      { viewBox: "0 0 100 140", "aria-hidden": "true" },
      svg("rect", { class: "gilt", x: 6, y: 6, width: 88, height: 128, rx: 3 }),
      svg("path", { class: "query", d: QUERY }),
    ),
  );
}

export function wax() {
  const drips = Array.from({ length: DRIPS }, (_, place) => {
    const angle = (2 * Math.PI * place) / DRIPS;
    return svg("circle", { cx: 13 * Math.cos(angle), cy: 13 * Math.sin(angle), r: 5 + (place % 3) * 0.8 });
  });
  return svg(
    "svg",
    { class: "wax", viewBox: "-20 -20 40 40", "aria-hidden": "true" },
    drips,
    svg("circle", { class: "stamp", r: 12.5 }),
    pip("S", 0, 0, 0.7),
  );
}
