/** What the pictures of `why` are built from: controls for the reader, and the pictures of the `secret` act. */

import { cardButton } from "../../cards/card.js";
import { picture } from "../../cards/pictures.js";
import { t } from "../../i18n/words.js";
import { RANKS } from "../../lib/deck.js";
import { h, keep } from "../../lib/dom.js";
import { parseRoutine, rankOf } from "../../routine/routine.js";
import { stepsBetween } from "./counting.js";

export const CLASSIC = /** @type {import("../../routine/routine.js").Routine} */ (parseRoutine("classic"));

/** The line under a picture that says what it now shows. */
export function caption() {
  return h("p", { class: "why-caption", role: "status" });
}

/**
 * A slider between two buttons, for the single steps that a thumb cannot make.
 * @param {string} label
 * @param {{min: number, max: number, value: number, spoken?: (value: number) => string}} range
 * @param {() => void} onChange
 */
export function slider(label, { min, max, value, spoken = String }, onChange) {
  const input = h("input", { type: "range", min, max, value, "aria-label": label, oninput: changed });
  const shown = h("strong", { "aria-hidden": "true" });

  function describe() {
    shown.textContent = spoken(input.valueAsNumber);
    input.setAttribute("aria-valuetext", shown.textContent);
  }

  function changed() {
    describe();
    onChange();
  }

  /** @param {number} to */
  function set(to) {
    input.valueAsNumber = to;
    changed();
  }

  /**
   * @param {string} sign
   * @param {string} name
   * @param {number} by
   */
  function stepper(sign, name, by) {
    const onclick = () => set(input.valueAsNumber + by);
    return h("button", { type: "button", tabindex: -1, "aria-label": name, onclick }, sign);
  }

  describe();
  const element = h(
    "div",
    { class: "why-slider", "data-repeats": true },
    h("p", {}, h("span", {}, label), shown),
    h(
      "div",
      { dir: "ltr" },
      stepper("−", t("why.less", { label }), -1),
      input,
      stepper("+", t("why.more", { label }), 1),
    ),
  );
  return { element, set, read: () => input.valueAsNumber };
}

/**
 * A row in which a tap sends a card to the front, and the front one to the back.
 * @param {readonly string[]} cards
 * @param {(row: string[]) => void} onChange Called at once, too.
 */
export function shuffler(cards, onChange) {
  let row = [...cards];
  const line = h("div", {
    class: "cards why-row",
    role: "group",
    "aria-label": t("cards.row"),
    "data-repeats": true,
  });

  /** @param {string} code */
  function move(code) {
    const others = row.filter((other) => other !== code);
    row = row[0] === code ? [...others, code] : [code, ...others];
    draw();
    /** @type {HTMLElement} */ (line.children[row.indexOf(code)]).focus({ preventScroll: true });
  }

  function draw() {
    keep(line, ...row.map((code) => /** @type {const} */ ([code, () => cardButton(code, () => move(code))])));
    onChange(row);
  }

  draw();
  return line;
}

/**
 * The clock of spades, with a count traced on it.
 * @param {number} [from] A rank.
 * @param {number} [steps]
 */
export function clock(from = 1, steps = -1) {
  const figures = RANKS.map((rank) => {
    const step = stepsBetween(from, rankOf(`${rank}S`));
    return { cards: [`${rank}S`], label: step <= steps ? `${step}` : "", marked: step <= steps };
  });
  return picture({ kind: "clock", figures });
}

/**
 * Small squares, each with the classes given.
 * @param {string} look
 * @param {readonly string[]} states
 * @param {(at: number) => import("../../lib/dom.js").Child} [fill]
 */
export function squares(look, states, fill = () => null) {
  return h(
    "div",
    { class: `why-squares ${look}`, "aria-hidden": "true" },
    states.map((state, at) => h("span", { class: state }, fill(at))),
  );
}

/** @param {Element[]} buttons */
export function actions(...buttons) {
  return h("div", { class: "actions", "data-repeats": true }, buttons);
}
