/** Draws a working's pictures, as `trick/working.py` describes them, without knowing the method. */

import { t, worded } from "../i18n/words.js";
import { h, styled, svg } from "../lib/dom.js";
import { card } from "./card.js";

/** @import {Figure, Picture} from "../lib/protocol.js" */
/** @import {Words} from "../i18n/words.js" */

/** A picture with more figures than a suit has cards is crowded. */
const ROOM_FOR = 13;

/**
 * One step of a working: its words, then its pictures.
 * @param {Words & {text: string, text_words?: Words, pictures?: readonly Picture[]}} step From a room or `api/`.
 */
export function workingStep(step) {
  return h(
    "div",
    { class: "working", "data-pictures": (step.pictures ?? []).map(({ kind }) => kind).join(" ") },
    h("p", {}, worded(step.text_words ?? step, step.text)),
    h("div", { class: "pictures" }, step.pictures?.map(picture)),
  );
}

/**
 * A picture. Each of its figures is an `li.figure`, in the order given.
 * @param {Picture} picture
 */
export function picture({ kind, figures }) {
  const items = figures.map((each, place) => styled(figure(each, kind !== "cards"), { place }));
  const drawn = h(
    "div",
    { class: `picture picture-${kind}` },
    kind === "clock" && dial(figures),
    h("ol", { "aria-label": t(`cards.pictures.${kind}`) }, items),
  );
  drawn.classList.toggle("crowded", figures.length > ROOM_FOR);
  drawn.classList.toggle(
    "marks",
    figures.some(({ marked }) => marked),
  );
  return styled(drawn, { figures: figures.length, cards: figures[0]?.cards.length ?? 1 });
}

/**
 * @param {Figure} figure
 * @param {boolean} compact
 */
function figure({ cards, label, label_words, marked }, compact) {
  return h(
    "li",
    { class: marked ? "figure marked" : "figure", "aria-current": marked && "true" },
    h(
      "span",
      { class: "cards" },
      cards.map((code) => card(code, { compact })),
    ),
    label && h("span", { class: "figure-label" }, worded(label_words, label)),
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
