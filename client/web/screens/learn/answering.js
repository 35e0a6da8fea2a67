/** The ways to answer a question: name a card, choose a number, or lay out a row. */

import { arranger } from "../../cards/arranger.js";
import { cardButton, cardLine } from "../../cards/card.js";
import { deckPicker } from "../../cards/picker.js";
import { t } from "../../i18n/words.js";
import { written } from "../../lib/deck.js";
import { h } from "../../lib/dom.js";
import { actions } from "../../ui/controls.js";

/** @import {Drafts} from "../../lib/drafts.js" */
/** @import {Faces, Method, Question} from "../../teaching/replies.js" */
/** @typedef {{answer: string, typed?: boolean}} Answer */
/** @typedef {(answer: Answer) => void} OnAnswer */

/**
 * The question's cards, and the controls for its answer.
 * @param {Method} method
 * @param {Pick<Question, "cards" | "wants" | "choices" | "hidden">} question
 * @param {Drafts} drafts Where a half-made answer is kept.
 * @param {OnAnswer} onAnswer
 */
export function answering(method, { cards, wants, choices, hidden = null }, drafts, onAnswer) {
  if (wants === "row") return [rowLaying(method, cards, hidden, drafts, onAnswer)];
  /** @param {string | undefined} answer */
  const tap = (answer) => answer && onAnswer({ answer });
  /** @param {string} choice */
  const button = (choice) =>
    wants === "card"
      ? cardButton(choice, () => tap(choice), { compact: true })
      : h("button", { type: "button", onclick: () => tap(choice) }, choice);
  const offered = choices.length
    ? h(
        "div",
        { class: `answers answers-${wants}`, role: "group", "aria-label": t("practice.answers") },
        choices.map(button),
      )
    : deckPicker({ deck: method.deck, count: 1, onChange: ([call]) => tap(call) }).element;
  const asked = onFelt(cards);
  asked.classList.toggle("over-picker", !choices.length);
  return [asked, offered, typing(drafts, onAnswer)];
}

/** @param {Faces} cards */
export function onFelt(cards) {
  return h("div", { class: "felt asked" }, cardLine(cards, t("practice.cards")));
}

/**
 * @param {Method} method
 * @param {readonly (string | null)[]} cards The hand.
 * @param {string | null} hidden The card that the volunteer chose to hide, if they did.
 * @param {Drafts} drafts
 * @param {OnAnswer} onAnswer
 */
export function rowLaying(method, cards, hidden, drafts, onAnswer) {
  const show = h("button", { type: "button", class: "primary", disabled: true }, t("practice.lay"));
  const table = arranger({
    hand: cards.filter((code) => code !== null),
    hidden,
    faceDown: method.face_down,
    drafts,
    onChange(row) {
      show.disabled = !row;
      show.onclick = row && (() => onAnswer({ answer: written(row) }));
    },
  });
  return h("div", { class: "stack laying" }, table, actions(show));
}

/**
 * Moves the reader to a new question: to its field if they typed the last answer, or else to its heading.
 * @param {HTMLElement} within
 * @param {boolean} [typed]
 */
export function turnTo(within, typed = false) {
  within.scrollIntoView();
  const field = typed && within.querySelector("input");
  (field || within.querySelector("h2"))?.focus({ preventScroll: true });
}

/** @param {import("../../lib/dom.js").Child} text */
export function heading(text) {
  return h("h2", { tabindex: -1 }, text);
}

/**
 * @param {Drafts} drafts
 * @param {OnAnswer} onAnswer
 * @param {"number"} [only] For a question that has no buttons to answer with.
 */
export function typing(drafts, onAnswer, only) {
  const label = only ? t("practice.answers") : t("practice.typed");
  const input = h("input", {
    "aria-label": label,
    placeholder: label,
    inputmode: only && "numeric",
    required: true,
    maxlength: 40,
    autocomplete: "off",
    spellcheck: "false",
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    onAnswer({ answer: input.value.trim(), typed: true });
  };
  return h(
    "form",
    { class: "inline typed", onsubmit },
    drafts.typed("typed", input),
    h("button", {}, t("practice.send")),
  );
}
