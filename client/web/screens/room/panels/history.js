/** Earlier rounds, one under another, for those who want to crack the code. */

import { card, cardLine } from "../../../cards/card.js";
import { t } from "../../../i18n/words.js";
import { h } from "../../../lib/dom.js";
import { faces } from "../../../receipts/witness.js";
import { button } from "../../../ui/controls.js";
import { openSheet } from "../../../ui/sheet.js";
import { downloadReceipt } from "./receipt.js";

/** @import {Receipt} from "../../../lib/protocol.js" */

/** @param {import("../../../net/visit.js").Visit} visit */
export async function openHistory(visit) {
  const receipts = (await visit.send({ type: "history" })).receipts ?? [];
  openSheet(t("menu.history"), [
    h("p", { class: "note" }, receipts.length ? t("history.about") : t("history.none")),
    h(
      "ol",
      { class: "history" },
      receipts.map((receipt) => round(receipt, visit.witness.checkEarlier(receipt))),
    ),
  ]);
}

/**
 * @param {Receipt} receipt
 * @param {import("../../../receipts/witness.js").Fault | null} fault
 */
function round(receipt, fault) {
  const look = { compact: true };
  const caption = t(receipt.correct ? "history.hit" : "history.miss", {
    round: receipt.round,
    call: receipt.call,
  });
  return h(
    "li",
    {},
    h(
      "p",
      { class: "note" },
      caption,
      button(t("history.receipt"), () => downloadReceipt(receipt), "quiet"),
    ),
    h(
      "div",
      { class: "cards" },
      cardLine(faces(receipt), t("cards.row"), look),
      h("span", { class: "arrow", role: "img", "aria-label": t("history.hid") }, "→"),
      card(receipt.hidden, look),
    ),
    fault &&
      h(
        "div",
        { class: "problem" },
        t("receipt.alarm", { round: receipt.round }),
        " ",
        t(`receipt.faults.${fault}`),
      ),
  );
}
