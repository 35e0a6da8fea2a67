/** A dry run: lay a row from a dealt hand, and hear what the friend's phone would say to it. */

import { arranger } from "../../cards/arranger.js";
import { cardLine } from "../../cards/card.js";
import { phrase, t } from "../../i18n/words.js";
import { address } from "../../lib/address.js";
import { DECKS } from "../../lib/deck.js";
import { h, put } from "../../lib/dom.js";
import { Drafts } from "../../lib/drafts.js";
import { deal } from "../../lib/shuffling.js";
import { rowFor } from "../../routine/laying.js";
import { fifthCard } from "../../routine/routine.js";
import { actions, button } from "../../ui/controls.js";

/** @typedef {{cards: string[], down: string[]}} Laid */

/**
 * @param {import("../../routine/routine.js").Routine} routine
 * @param {string} method
 */
export function rehearsal(routine, method) {
  const drafts = new Drafts("rehearsal", method);
  const table = h("div");
  const verdict = h("div", { class: "stack perform-verdict", role: "status" });
  const check = button(t("perform.rehearse.check"), judge, "primary");
  /** @type {string[]} */
  let hand;
  /** @type {Laid | null} */
  let laid;
  const chosen = () => (routine.faceDown ? hand[0] : null);

  /** @param {string[]} cards */
  function begin(cards = deal(DECKS.standard.flat(), 5)) {
    hand = cards;
    drafts.set("hand", hand);
    onChange(null);
    put(table, arranger({ hand, hidden: chosen(), faceDown: routine.faceDown, onChange, drafts }));
  }

  /** @param {Laid | null} row */
  function onChange(row) {
    laid = row;
    check.disabled = !row;
    put(verdict);
  }

  function judge() {
    if (!laid) return;
    const { cards, down } = laid;
    const hidden = hand.find((code) => !cards.includes(code));
    const named = fifthCard(
      routine,
      cards.map((code) => (down.includes(code) ? null : code)),
    );
    const outcome = named === hidden ? "hit" : named ? "miss" : "cloudy";
    put(
      verdict,
      h("p", {}, phrase(`perform.rehearse.${outcome}`, { named, hidden })),
      outcome !== "hit" && answer(),
    );
  }

  function answer() {
    const { row, hidden } = rowFor(routine, hand, chosen());
    return h(
      "details",
      {},
      h("summary", {}, t("perform.rehearse.show")),
      h(
        "div",
        { class: "stack" },
        h("p", {}, phrase("perform.rehearse.answer", { hidden })),
        cardLine(row, t("cards.row")),
      ),
    );
  }

  begin(drafts.get("hand"));
  return [
    h("p", {}, t("perform.rehearse.about")),
    table,
    actions(
      check,
      button(t("perform.rehearse.deal"), () => begin()),
    ),
    verdict,
    h("p", {}, h("a", { href: address(`practice?method=${method}`) }, t("perform.rehearse.drills"))),
  ];
}
