/** Earlier rounds, one under another, for those who want to crack the code. */

import { card, cardLine } from "../../cards/card.js";
import { cardName } from "../../cards/deck.js";
import { fill } from "../../i18n/phrase.js";
import { h } from "../../lib/dom.js";
import { faces } from "../../receipts/witness.js";
import { CARDS } from "../../strings/cards.js";
import { HISTORY, MENU } from "../../strings/sheets.js";
import { button } from "../../ui/controls.js";
import { openSheet } from "../../ui/sheet.js";
import { download } from "./receipt.js";

/** @import {Receipt} from "../../lib/protocol.js" */

/** @param {import("../../net/visit.js").Visit} visit */
export async function openHistory(visit) {
  const receipts = (await visit.send({ type: "history" })).receipts ?? [];
  openSheet(MENU.history, [
    h("p", { class: "note" }, receipts.length ? HISTORY.about : HISTORY.none),
    h("ol", { class: "history" }, receipts.map(round)),
  ]);
}

/** @param {Receipt} receipt */
function round(receipt) {
  const look = { compact: true };
  const caption = fill(receipt.correct ? HISTORY.hit : HISTORY.miss, {
    round: receipt.round,
    call: cardName(receipt.call),
  });
  return h(
    "li",
    {},
    h(
      "p",
      { class: "note" },
      caption,
      button(HISTORY.receipt, () => download(receipt), "quiet"),
    ),
    h(
      "div",
      { class: "cards" },
      cardLine(faces(receipt), CARDS.row, look),
      h("span", { class: "arrow", role: "img", "aria-label": HISTORY.hid }, "→"),
      card(receipt.hidden, look),
    ),
  );
}
