/** A lesson's pictures with cards to tap. They compare taps with the server's answers, and know no rules. */

import { cardButton } from "../../cards/card.js";
import { picture } from "../../cards/pictures.js";
import { h, put } from "../../lib/dom.js";

/** @import {Drafts} from "../../lib/drafts.js" */
/** @import {Figure} from "../../lib/protocol.js" */
/** @import {Task} from "../../teaching/replies.js" */

/**
 * @typedef {object} Listeners
 * @property {(answer: number) => void} onRight Given the place of the answer that was reached.
 * @property {(wrong: boolean) => void} onTap Called after each tap that does not reach an answer.
 */

/**
 * Tap the cards of any one answer.
 * @param {Task} task
 * @param {Drafts} drafts
 * @param {Listeners} listeners
 */
export function choosing({ board, answers }, drafts, { onRight, onTap }) {
  return tappable(board, drafts, false, (code, chosen) => {
    if (!chosen.delete(code)) chosen.add(code);
    if (chosen.size < answers[0].length) return onTap(false);
    const answer = answers.findIndex((cards) => cards.every((card) => chosen.has(card)));
    if (answer >= 0) return onRight(answer);
    chosen.clear();
    onTap(true);
  });
}

/**
 * Tap the cards of the answer in turn.
 * @param {Task} task
 * @param {Drafts} drafts
 * @param {Listeners} listeners
 */
export function tracing({ board, answers: [path] }, drafts, { onRight, onTap }) {
  return tappable(board, drafts, board.kind === "clock", (code, traced) => {
    if (traced.has(code)) return;
    if (code !== path[traced.size]) return onTap(true);
    traced.add(code);
    if (traced.size === path.length) onRight(0);
    else onTap(false);
  });
}

/**
 * A picture whose cards are buttons, drawn again after each tap with those in `tapped` marked.
 * @param {{kind: string, figures: readonly Figure[]}} board Figures that come marked are pointed out.
 * @param {Drafts} drafts Where `tapped` is kept.
 * @param {boolean} counting Whether to number the tapped cards, from 0.
 * @param {(code: string, tapped: Set<string>) => void} onTap It may change `tapped`.
 */
function tappable({ kind, figures }, drafts, counting, onTap) {
  /** @type {Set<string>} */
  const tapped = new Set(drafts.get("tapped"));
  const holder = h("div", { class: kind === "clock" ? "board" : "board felt" });
  const codes = figures.map(({ cards }) => cards[0] ?? "");

  /** @param {number} [focused] */
  function draw(focused) {
    const marks = codes.map((code) => ({
      cards: [code],
      marked: tapped.has(code),
      label: counting && tapped.has(code) ? `${[...tapped].indexOf(code)}` : "",
    }));
    put(holder, picture({ kind, figures: marks }));
    for (const [place, card] of holder.querySelectorAll(".card").entries()) {
      const button = cardButton(codes[place], () => tap(place), { compact: kind === "clock" });
      button.setAttribute("aria-pressed", `${tapped.has(codes[place])}`);
      button.classList.toggle("pointed", !!figures[place].marked);
      card.replaceWith(button);
      if (place === focused) button.focus({ preventScroll: true });
    }
  }

  /** @param {number} place */
  function tap(place) {
    onTap(codes[place], tapped);
    drafts.set("tapped", [...tapped]);
    if (holder.isConnected) draw(place);
  }

  draw();
  return holder;
}
