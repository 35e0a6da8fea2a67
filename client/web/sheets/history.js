/** Earlier rounds, one under another, for those who want to crack the code. */

import { card, cardLine } from "../cards/card.js";
import { cardName } from "../cards/deck.js";
import { button } from "../controls.js";
import { h } from "../dom.js";
import { fill } from "../phrase.js";
import { CARDS } from "../strings/cards.js";
import { HISTORY, MENU } from "../strings/sheets.js";
import { faces } from "../wire/witness.js";
import { download } from "./receipt.js";
import { openSheet } from "./sheet.js";

/** @import {Receipt} from "../wire/protocol.js" */

/** @param {import("../wire/visit.js").Visit} visit */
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
