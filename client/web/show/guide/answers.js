/** A question's pictures, and the controls that answer it. The last tap that it needs sends it. */

import { arranger } from "../../cards/arranger.js";
import { card, cardButton, emptyPlace } from "../../cards/card.js";
import { deckPicker } from "../../cards/picker.js";
import { picture } from "../../cards/pictures.js";
import { t, worded } from "../../i18n/words.js";
import { written } from "../../lib/deck.js";
import { h, put, styled, svg } from "../../lib/dom.js";
import { suitShape } from "../../lib/suits.js";
import { afterTap, formOf, pictureOf } from "./forms.js";

/** @import {Choice, Picture, Question} from "../../lib/protocol.js" */

/**
 * @typedef {object} Asking
 * @property {Question} question
 * @property {Picture | undefined} counted The hint's clock, which stands in for the question's.
 * @property {{deck: string, face_down: boolean}} facts
 * @property {import("../../lib/drafts.js").Drafts} drafts Where a half-made answer is kept.
 * @property {string} draft Its name there.
 * @property {(answer: string) => Promise<unknown>} answer
 */

/** Three quarters of the way round, clockwise. */
const ARROW = "M0 -13A13 13 0 1 1 -13 0M-16.5 4L-13 0L-8.5 3";

/** @param {Asking} asking */
export function answers(asking) {
  const form = formOf(asking.question, asking.facts.face_down);
  const parts = { table, choice, clock, deck, cards, turning }[form](asking);
  const { wants } = asking.question;
  return h("div", { class: "guide-board", "data-form": form, "data-wants": wants }, parts);
}

/**
 * @param {Asking} asking
 * @param {string} [without] The kind of picture that the controls already show.
 */
function pictures(asking, without) {
  const shown = (asking.question.text.pictures ?? []).filter(({ kind }) => kind !== without);
  return shown.map((each) => (each.kind === "clock" ? dial(asking, each) : picture(each)));
}

/**
 * A clock on which the cards that the question names stand out.
 * @param {Asking} asking
 * @param {Picture} plain
 */
function dial({ question, counted }, plain) {
  const drawn = picture(counted ?? plain);
  const named = Object.values(question.text.values ?? {});
  for (const [place, figure] of drawn.querySelectorAll(".figure").entries())
    figure.classList.toggle("named", named.includes(plain.figures[place].cards[0]));
  const way = /\.(up|down)$/.exec(question.text.key ?? "")?.[1];
  if (way && !counted) drawn.querySelector(".dial")?.append(svg("path", { class: `way ${way}`, d: ARROW }));
  return drawn;
}

/** @param {Asking} asking */
function clock(asking) {
  const plain = /** @type {Picture} */ (pictureOf(asking.question.text, "clock"));
  const drawn = dial(asking, plain);
  for (const [place, each] of drawn.querySelectorAll(".card").entries()) {
    const code = plain.figures[place].cards[0] ?? "";
    if (asking.question.cards.includes(code))
      each.replaceWith(cardButton(code, () => asking.answer(code), { compact: true }));
  }
  return [drawn];
}

/** @param {Asking} asking */
function table(asking) {
  const lines = pictureOf(asking.question.text, "orders")?.figures ?? [];
  const choices = asking.question.choices.map(({ value }, place) => {
    const { cards, label_words: label } = lines[place];
    return { value, cards, label };
  });
  return [...pictures(asking, "orders"), choiceButtons(choices, asking)];
}

/** @param {Asking} asking */
function choice(asking) {
  return [...pictures(asking), choiceButtons(asking.question.choices, asking)];
}

/**
 * @param {readonly Choice[]} choices
 * @param {Asking} asking
 */
function choiceButtons(choices, { answer }) {
  const buttons = choices.map(({ value, label, cards = [] }) =>
    h(
      "button",
      { type: "button", value, onclick: () => answer(value) },
      label?.values.suit === value && suitShape(value),
      (label || !cards.length) && h("span", {}, worded(label, value)),
      cards.length > 0 &&
        h(
          "span",
          { class: "cards" },
          cards.map((code) => card(code, { compact: true })),
        ),
    ),
  );
  const wide = choices.some(({ label, cards }) => label || cards?.length);
  return h("div", { class: wide ? "guide-choices wide" : "guide-choices" }, buttons);
}

/** @param {Asking} asking */
function deck(asking) {
  const onChange = (/** @type {string[]} */ [code]) => code && asking.answer(code);
  const picker = deckPicker({ deck: asking.facts.deck, count: 1, stepwise: true, onChange });
  return [...pictures(asking), picker.element];
}

/**
 * Cards to tap. Where their order counts they move to places above, and a tap there takes one back.
 * @param {Asking} asking
 */
function cards(asking) {
  const { question, drafts, draft } = asking;
  const ordered = question.wants !== "cards";
  const figures = pictureOf(question.text, "cards")?.figures ?? [];
  // A picture of these same cards is there for its labels, which go under the cards themselves.
  const same = figures.every(({ cards: [code] }) => question.cards.includes(code ?? ""));
  const labels = new Map(same ? figures.map((each) => [each.cards[0], each]) : []);
  /** @type {(string | null)[]} */
  const none = Array(question.count).fill(null);
  /** @type {(string | null)[]} */
  let places = drafts.get(draft) ?? none;
  const look = { compact: question.cards.length > 6 };
  const buttons = new Map(question.cards.map((code) => [code, cardButton(code, () => tap(code), look)]));
  const laid = h("div", { class: "felt cards guide-places", role: "group", "aria-label": t("cards.row") });
  const offered = h("div", {
    class: "cards guide-cards",
    role: "group",
    "aria-label": t("cards.hand"),
  });

  /** @param {string} code */
  async function tap(code) {
    if (!places.includes(null)) return;
    draw(afterTap(places, code));
    buttons.get(code)?.focus({ preventScroll: true });
    if (places.includes(null)) return drafts.set(draft, places);
    drafts.set(draft, undefined);
    await asking.answer(places.join(" "));
    draw(none);
  }

  /** @param {string} code */
  function onOffer(code) {
    const label = labels.get(code);
    const button = buttons.get(code);
    if (!ordered) button?.setAttribute("aria-pressed", `${places.includes(code)}`);
    return h(
      "div",
      {},
      ordered && places.includes(code) ? h("span", { class: "card gap" }) : button,
      labels.size > 0 && h("small", {}, label ? worded(label.label_words, label.label ?? "") : "\u00a0"),
    );
  }

  /** @param {(string | null)[]} now */
  function draw(now) {
    places = now;
    put(offered, question.cards.map(onOffer));
    if (ordered)
      put(
        laid,
        places.map((code) => (code ? buttons.get(code) : emptyPlace())),
      );
  }

  draw(places);
  offered.classList.toggle("felt", !ordered && !look.compact);
  styled(offered, { cards: Math.min(question.cards.length, 7) });
  return [...pictures(asking, same ? "cards" : ""), ordered && laid, offered];
}

/** @param {Asking} asking */
function turning(asking) {
  const { question, drafts, answer } = asking;
  const show = h("button", { type: "button", class: "primary", disabled: true }, t("move.show"));
  const row = arranger({
    hand: question.cards,
    places: question.count,
    faceDown: true,
    drafts,
    onChange(laid) {
      show.disabled = !laid;
      show.onclick = laid && (() => answer(written(laid)));
    },
  });
  return [...pictures(asking), row, show];
}
