/** A giver's turn when the house picks: one card for the hand, or several, one after another. */

import { cardLine, emptyPlace } from "../../cards/card.js";
import { phrase, t } from "../../i18n/words.js";
import { h, put } from "../../lib/dom.js";
import { Refusal } from "../../net/refusal.js";
import { liveParts } from "../live.js";
import { cardPad } from "./pad.js";

/** @import {Visit} from "../../net/visit.js" */

/** @param {Visit} visit */
export function giving(visit) {
  const { round, settings } = visit.state;
  /** @type {string[]} Cards that another giver got in first. */
  const taken = [];
  const note = h("p", { class: "note", role: "status" }, t("play.giveWorth"));

  /** @param {string} card */
  async function send(card) {
    try {
      await visit.send({ type: "give", round, card });
      put(note, phrase("play.gaveOne", { card }));
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "bad_cards")) throw error;
      taken.push(card);
      put(note, h("strong", {}, phrase("play.taken", { card })));
      visit.changed();
    }
  }

  return liveParts(visit, h("div", { class: "task" }), () => {
    const { gave = [], owes = 0 } = visit.state.you;
    const without = [...gave, ...taken];
    return [
      [`own ${gave} ${owes}`, () => ownCards(gave, owes)],
      ["note", () => note],
      [`pad ${without}`, () => cardPad({ deck: settings.deck, type: "give", without, send })],
    ];
  });
}

/**
 * @param {readonly string[]} gave
 * @param {number} owes
 */
function ownCards(gave, owes) {
  const line = cardLine(gave, t("move.yourCards"));
  line.append(...Array.from({ length: owes }, emptyPlace));
  return h("div", { class: "felt strip own" }, line);
}
