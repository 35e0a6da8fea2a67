/** Props of the reveal: the hidden card before it turns, the wax that seals the hand, and the sparks of a hit. */

import { t } from "../i18n/words.js";
import { h, styled, svg } from "../lib/dom.js";
import { pip } from "../lib/suits.js";

const QUERY = "M35 54C35 34 66 34 66 54C66 67 50 67 50 82M50 98V98.1";
const DRIPS = 11;
const SPARKS = 44;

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

export function sparks() {
  const spark = (/** @type {number} */ place) =>
    styled(h("i"), { angle: `${place / SPARKS}turn`, reach: 0.35 + Math.random() * 0.65 });
  return h(
    "div",
    { class: "sparks" },
    Array.from({ length: SPARKS }, (_, place) => spark(place)),
  );
}
