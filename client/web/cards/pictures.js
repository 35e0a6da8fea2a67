/** Draws a working's pictures, as `trick/working.py` describes them, without knowing the method. */

import { h, styled, svg } from "../lib/dom.js";
import { CARDS } from "../strings/cards.js";
import { card, withCards } from "./card.js";

/** @import {Figure, Picture} from "../lib/protocol.js" */

/**
 * One step of a working: its words, then its pictures.
 * @param {{text: string, pictures?: readonly Picture[]}} step
 */
export function workingStep({ text, pictures = [] }) {
  return h(
    "div",
    { class: "working" },
    h("p", {}, withCards(text)),
    h("div", { class: "pictures" }, pictures.map(picture)),
  );
}

/**
 * A picture. Each of its figures is an `li.figure`, in the order given. An unknown kind is drawn as a line.
 * @param {Picture} picture
 */
export function picture({ kind, figures }) {
  const layout = kind in CARDS.pictures ? kind : "cards";
  const items = figures.map((each, place) => styled(figure(each, layout !== "cards"), { place }));
  const drawn = h(
    "div",
    { class: `picture picture-${layout}` },
    layout === "clock" && dial(figures),
    h("ol", { "aria-label": CARDS.pictures[layout] }, items),
  );
  return styled(drawn, { figures: figures.length, cards: figures[0]?.cards.length ?? 1 });
}

/**
 * @param {Figure} figure
 * @param {boolean} compact
 */
function figure({ cards, label, marked }, compact) {
  return h(
    "li",
    { class: marked ? "figure marked" : "figure", "aria-current": marked && "true" },
    h(
      "span",
      { class: "cards" },
      cards.map((code) => card(code, { compact })),
    ),
    label && h("span", { class: "figure-label" }, label),
  );
}

/**
 * The clock's face, with the count traced round it in gold.
 * @param {readonly Figure[]} figures
 */
function dial(figures) {
  const radius = 27;
  /** @param {number} place */
  const point = (place) => {
    const angle = (2 * Math.PI * place) / figures.length;
    return `${radius * Math.sin(angle)} ${-radius * Math.cos(angle)}`;
  };
  const steps = figures.map(({ marked }, place) =>
    marked && figures[(place + 1) % figures.length].marked
      ? `M${point(place)}A${radius} ${radius} 0 0 1 ${point(place + 1)}`
      : "",
  );
  return svg(
    "svg",
    { class: "dial", viewBox: "-50 -50 100 100", "aria-hidden": "true" },
    svg("circle", { r: radius }),
    svg("path", { d: steps.join("") }),
  );
}
