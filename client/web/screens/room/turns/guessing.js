/** A spectator's guess: the row, whatever the show has told them so far, and the pad, all on one screen. */

import { card, cardLine, emptyPlace } from "../../../cards/card.js";
import { phrase, t, wordsOf } from "../../../i18n/words.js";
import { h, put } from "../../../lib/dom.js";
import { Refusal } from "../../../net/refusal.js";
import { intervalOf, isAloud } from "../../../show/moment.js";
import { laid } from "../../../show/table.js";
import { button } from "../../../ui/controls.js";
import { openSheet } from "../../../ui/sheet.js";
import { markedEvidence } from "../acts.js";
import { hasNotes, notes } from "../notes.js";
import { cardPad } from "./pad.js";

/** @import {Visit} from "../../../net/visit.js" */

/** @type {WeakMap<Visit, {round: number, card: string | null}>} The latest guess that was begun. */
const begun = new WeakMap();

/** @param {Visit} visit */
export function guessing(visit) {
  const { round, settings } = visit.state;
  const row = visit.state.row ?? [];
  const pick = h("div", { class: "pick", "aria-hidden": "true" }, emptyPlace());

  /** @param {string} card */
  async function send(card) {
    try {
      await visit.send({ type: "guess", round, card });
    } catch (error) {
      const { state } = visit;
      if (!(error instanceof Refusal) || (state.round === round && visit.can("guess"))) throw error;
      // While the round is still on the screen, `lateGuess` is there with it.
      if (state.round !== round || intervalOf(state)) throw new Refusal("late", wordsOf("play.late"));
    }
  }

  const pad = cardPad({
    deck: settings.deck,
    type: "guess",
    without: row,
    drafts: visit.drafts,
    send,
    onPick: (code) => {
      begun.set(visit, { round, card: code });
      put(pick, code ? card(code) : emptyPlace());
    },
  });
  if (hasNotes(visit.state)) {
    const line = cardLine(row, t("cards.row"), { compact: true });
    const puzzle = visit.state.show?.puzzle;
    const studied = puzzle ? markedEvidence(visit) : notes(visit.state);
    const look = puzzle ? "task noted puzzle" : "task noted";
    return h("div", { class: look }, h("div", { class: "felt" }, line), studied, pad);
  }
  const felt = h("div", { class: `felt dealing ${settings.deck}` }, laid(row, t("cards.row"), "row"), pick);
  return h("div", { class: "task" }, felt, pad);
}

/**
 * A button that opens `guessing` in a sheet, which goes when the button does.
 * @param {Visit} visit
 */
export function guessButton(visit) {
  const open = () => openSheet(t("move.guessToo"), [guessing(visit)], holder);
  /** @type {HTMLElement} */
  const holder = h("div", {}, button(t("move.guessToo"), open, "quiet"));
  return holder;
}

/**
 * Words for someone whose guess was overtaken by the call, or by the close of guessing. Null for anyone else, and in
 * a show for one, where it is the guesser who asks for the call.
 * @param {Visit} visit
 */
export function lateGuess(visit) {
  const { round, call } = visit.state;
  const guess = begun.get(visit);
  if (visit.demo || visit.can("guess") || visit.guess || guess?.round !== round) return null;
  if (isAloud(visit.state) && !visit.state.settings.house_calls) return phrase("play.closed");
  if (!call) return null;
  return guess.card ? phrase("play.lateCard", { card: guess.card }) : phrase("play.late");
}
