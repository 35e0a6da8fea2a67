/** The assistant's work: tap a card of the hand to lay it in the row, and tap it there to take it back. */

import { t } from "../i18n/words.js";
import { h, put, styled } from "../lib/dom.js";
import { card, cardButton, emptyPlace } from "./card.js";

/** @typedef {import("../lib/drafts.js").Drafts} Drafts */

/**
 * @typedef {object} ArrangerOptions
 * @property {readonly string[]} hand
 * @property {string | null} [hidden] The card that the volunteer chose to hide, which cannot be laid.
 * @property {number} [places] How many cards the row has, if not all but one.
 * @property {boolean} faceDown Whether cards of the row may be turned face down.
 * @property {(row: {cards: string[], down: string[]} | null) => void} onChange Null until the row is full.
 * @property {Drafts} [drafts] Where to keep the row as it is laid. One that is there already is laid again.
 */

/** @param {ArrangerOptions} options */
export function arranger({ hand, hidden, places = hand.length - 1, faceDown, onChange, drafts }) {
  const saved = drafts?.get("row")?.hand === hand.join(" ") ? drafts.get("row") : null;
  /** @type {(string | null)[]} */
  const row = saved?.row ?? Array(places).fill(null);
  /** @type {Set<string>} */
  const down = new Set(saved?.down);
  const buttons = new Map(hand.map((code) => [code, cardButton(code, () => move(code))]));
  const rowLine = h("div", { class: "cards arranger-row", role: "group", "aria-label": t("cards.row") });
  const handLine = h("div", { class: "cards arranger-hand", role: "group", "aria-label": t("cards.hand") });

  /** @param {string} code */
  function move(code) {
    if (row.includes(code)) row[row.indexOf(code)] = null;
    else if (row.includes(null)) row[row.indexOf(null)] = code;
    down.delete(code);
    draw();
    buttons.get(code)?.focus({ preventScroll: true });
    report();
  }

  /** @param {string} code */
  function turner(code) {
    const label = t("cards.turnDownCard", { card: code });
    const button = h(
      "button",
      { type: "button", "aria-label": label, "aria-pressed": `${down.has(code)}` },
      t("cards.turnDown"),
    );
    button.addEventListener("click", () => {
      if (!down.delete(code)) down.add(code);
      button.setAttribute("aria-pressed", `${down.has(code)}`);
      button.parentElement?.classList.toggle("down", down.has(code));
      report();
    });
    return button;
  }

  /**
   * @param {string | null} code
   * @param {number} place
   */
  function rowPlace(code, place) {
    const label = t("cards.place", { place: place + 1 });
    const props = {
      class: code && down.has(code) ? "place down" : "place",
      role: "group",
      "aria-label": label,
    };
    return h("div", props, code ? [buttons.get(code), faceDown && turner(code)] : emptyPlace());
  }

  /** @param {string} code */
  function handPlace(code) {
    if (code === hidden) return h("div", { class: "kept" }, card(code), h("small", {}, t("cards.kept")));
    return row.includes(code) ? h("span", { class: "card gap" }) : buttons.get(code);
  }

  function draw() {
    put(rowLine, row.map(rowPlace));
    put(handLine, hand.map(handPlace));
  }

  function report() {
    const cards = row.filter((code) => code !== null);
    drafts?.set("row", { hand: hand.join(" "), row, down: [...down] });
    rowLine.dispatchEvent(new Event("input", { bubbles: true }));
    onChange(cards.length === row.length ? { cards, down: [...down] } : null);
  }

  draw();
  if (saved) report();
  return h(
    "div",
    { class: faceDown ? "arranger turnable" : "arranger" },
    h("div", { class: "felt" }, styled(rowLine, { places: row.length })),
    handLine,
  );
}
