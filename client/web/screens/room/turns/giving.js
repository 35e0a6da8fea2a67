/** A giver's turn when the house picks: one card for the hand, or several, one after another. */

import { card, cardLine, emptyPlace } from "../../../cards/card.js";
import { phrase, t } from "../../../i18n/words.js";
import { h, put, styled } from "../../../lib/dom.js";
import { Refusal } from "../../../net/refusal.js";
import { liveParts } from "../../../show/live.js";
import { cardPad } from "./pad.js";

/** @import {Visit} from "../../../net/visit.js" */

/** @param {Visit} visit */
export function giving(visit) {
  const { round, settings } = visit.state;
  /** @type {string[]} Cards that another giver got in first. */
  const taken = [];
  const felt = h("div", { class: "felt own" });
  const note = h("p", { class: "note", role: "status" }, t("play.giveWorth"));

  /** @param {string} code */
  async function send(code) {
    try {
      await visit.send({ type: "give", round, card: code });
      put(note, phrase("play.gaveOne", { card: code }));
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "bad_cards")) throw error;
      taken.push(code);
      put(note, h("strong", {}, phrase("play.taken", { card: code })));
      visit.changed();
    }
  }

  return liveParts(visit, h("div", { class: "task" }), () => {
    const { gave, owes } = visit.state.you;
    const without = [...gave, ...taken];
    /** @param {string | null} code */
    const onPick = (code) => {
      const line = cardLine(gave, t("move.yourCards"));
      line.append(
        ...Array.from({ length: owes }, (_, place) => (code && !place ? card(code) : emptyPlace())),
      );
      put(styled(felt, { places: gave.length + owes }), line);
    };
    const freshPad = () => {
      onPick(null);
      return cardPad({ deck: settings.deck, type: "give", without, drafts: visit.drafts, send, onPick });
    };
    return [
      ["felt", () => felt],
      ["note", () => note],
      [`pad ${without} ${owes}`, freshPad],
    ];
  });
}
