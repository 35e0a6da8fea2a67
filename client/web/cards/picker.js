/** The whole deck to pick from, by tap or by keyboard. It is one stop for Tab, and arrows move within it. */

import { t } from "../i18n/words.js";
import { DECKS, split } from "../lib/deck.js";
import { h } from "../lib/dom.js";
import { suitShape } from "../lib/suits.js";
import { cardButton } from "./card.js";

/**
 * @typedef {object} PickerOptions
 * @property {string} deck A key of `DECKS`.
 * @property {number} count How many to pick. With 1, a new pick replaces the last.
 * @property {(picked: string[]) => void} onChange Given the cards in the order that they were picked.
 * @property {readonly (string | null)[]} [without] Cards that cannot be picked.
 * @property {boolean} [stepwise] A suit and then a rank, which takes little room. A second tap changes nothing.
 * @property {number} [page] The suit or run to open at.
 * @property {(page: number) => void} [onTurn] Called when a tap opens another.
 */

/**
 * `pick` replaces the selection, turns to its last card, and calls `onChange` as a tap would.
 * @param {PickerOptions} options
 * @returns {{element: HTMLElement, pick: (cards: readonly string[]) => void}}
 */
export function deckPicker({ deck, count, onChange, without = [], stepwise = false, page, onTurn }) {
  const groups = DECKS[deck];
  /** @type {string[]} */
  let picked = [];
  const buttons = new Map(
    groups.flat().map((code) => [code, cardButton(code, () => toggle(code), { compact: true })]),
  );
  const panes = groups.map((codes) =>
    h(
      "div",
      { class: "picker-group" },
      codes.map((code) => buttons.get(code)),
    ),
  );
  const cards = h("div", { role: "toolbar", "aria-label": t("cards.deck"), onkeydown: moveFocus }, panes);
  const full = h("p", { class: "unseen", role: "status" });
  const paged = !split(groups[0][0]).suit;
  const pages = paged || stepwise ? pager(groups, panes, turned) : null;
  const element = h("div", { class: paged ? "picker paged" : "picker" }, pages?.parts, cards, full);

  /** @param {number} opened */
  function turned(opened) {
    onTurn?.(opened);
    if (stepwise) pick([]);
  }

  /** @param {string} code */
  function toggle(code) {
    if (picked.includes(code) && !stepwise) pick(picked.filter((other) => other !== code));
    else if (count === 1) pick([code]);
    else if (picked.length < count) pick([...picked, code]);
    else full.textContent = t("cards.full", { count });
  }

  /** @param {readonly string[]} codes */
  function pick(codes) {
    picked = [...codes];
    full.textContent = "";
    element.classList.toggle("complete", count > 1 && picked.length === count);
    for (const [code, button] of buttons) button.setAttribute("aria-pressed", `${picked.includes(code)}`);
    element.dispatchEvent(new Event("input", { bubbles: true }));
    onChange([...picked]);
  }

  for (const [code, button] of buttons) {
    button.disabled = without.includes(code);
    button.setAttribute("aria-pressed", "false");
    button.addEventListener("focus", () => setTabStop(cards, button));
  }
  if (page !== undefined) pages?.open(page);
  setTabStop(cards, reachable(cards)[0]);
  return {
    element,
    pick(codes) {
      const offered = codes.filter((code) => buttons.get(code)?.disabled === false);
      if (offered.length)
        pages?.open(groups.findIndex((group) => group.includes(offered[offered.length - 1])));
      pick(offered);
    },
  };
}

/**
 * Buttons that show one group at a time. A long deck opens at its first run, and suits with none.
 * @param {string[][]} groups
 * @param {HTMLElement[]} panes
 * @param {(page: number) => void} onTurn
 */
function pager(groups, panes, onTurn) {
  const tabs = groups.map(tab);
  const ranks = groups[0].map((code) => h("span", { class: "card empty" }, split(code).rank));
  const blank = h("div", { class: "picker-group", "aria-hidden": "true" }, ranks);
  for (const [place, each] of tabs.entries())
    each.addEventListener("click", () => {
      if (!panes[place].hidden) return;
      open(place);
      onTurn(place);
    });

  /** @param {number} opened */
  function open(opened) {
    panes.forEach((pane, place) => {
      pane.hidden = place !== opened;
      tabs[place].setAttribute("aria-pressed", `${place === opened}`);
    });
    blank.hidden = opened >= 0;
    if (blank.hidden) setTabStop(panes[opened], reachable(panes[opened])[0]);
  }

  open(split(groups[0][0]).suit ? -1 : 0);
  return { parts: [h("div", { class: "picker-pages" }, tabs), blank], open };
}

/** @param {string[]} codes */
function tab(codes) {
  const { suit } = split(codes[0]);
  if (!suit)
    return h(
      "button",
      { type: "button" },
      t("cards.range", { first: codes[0], last: codes[codes.length - 1] }),
    );
  const props = {
    type: "button",
    class: "card suit",
    "data-suit": suit,
    "aria-label": t(`cards.suits.${suit}`),
  };
  return h("button", props, suitShape(suit));
}

/** @param {KeyboardEvent & {currentTarget: HTMLElement, target: HTMLElement}} event */
function moveFocus(event) {
  const cards = reachable(event.currentTarget);
  const at = cards.indexOf(event.target);
  /** @param {HTMLElement} other */
  const sameColumn = (other) => other.offsetLeft === event.target.offsetLeft;
  const next = {
    ArrowLeft: cards[at - 1],
    ArrowRight: cards[at + 1],
    ArrowUp: cards.slice(0, at).reverse().find(sameColumn),
    ArrowDown: cards.slice(at + 1).find(sameColumn),
    Home: cards[0],
    End: cards[cards.length - 1],
  }[event.key];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/**
 * @param {HTMLElement} within
 * @returns {HTMLElement[]}
 */
function reachable(within) {
  return [...within.querySelectorAll("button")].filter(
    (button) => !button.disabled && !button.parentElement?.hidden,
  );
}

/**
 * @param {HTMLElement} within
 * @param {HTMLElement} stop
 */
function setTabStop(within, stop) {
  for (const button of within.querySelectorAll("button")) button.tabIndex = button === stop ? 0 : -1;
}
