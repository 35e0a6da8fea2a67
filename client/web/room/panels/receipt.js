/** "Check this round": the receipt, checked here in the browser, and what that does and does not show. */

import { cardLine } from "../../cards/card.js";
import { fill, phrase } from "../../i18n/phrase.js";
import { h } from "../../lib/dom.js";
import { sha256 } from "../../receipts/sha256.js";
import { sealedText } from "../../receipts/witness.js";
import { CARDS } from "../../strings/cards.js";
import { RECEIPT } from "../../strings/sheets.js";
import { MOVES, SHOW } from "../../strings/show.js";
import { button } from "../../ui/controls.js";
import { openSheet } from "../../ui/sheet.js";
import { live } from "../live.js";

/** @import {Receipt} from "../../lib/protocol.js" */
/** @import {Visit} from "../../net/visit.js" */

const DOWNLOAD_MS = 60_000;

/**
 * @param {Visit} visit
 * @param {Receipt} receipt The latest round's.
 */
export function openReceipt(visit, receipt) {
  const { fault, inTime } = visit.witness.check(receipt);
  const finding = fault
    ? [h("h3", { class: "problem" }, RECEIPT.unsound), h("p", {}, RECEIPT.faults[fault])]
    : [
        h("h3", { class: "sound" }, RECEIPT.sound),
        h("p", {}, inTime ? RECEIPT.shows : RECEIPT.tooLate),
        h("p", {}, RECEIPT.doesNotShow),
      ];
  const sheet = openSheet(MOVES.check, [
    finding,
    cardLine(receipt.hand, CARDS.hand, { compact: true }),
    h(
      "ul",
      { class: "note facts" },
      facts(receipt).map((fact) => h("li", {}, fact)),
    ),
    workings(receipt),
    button(RECEIPT.download, () => download(receipt), "primary"),
  ]);
  live(visit, sheet, () => (visit.state.receipt && !visit.state.explanation) || sheet.close());
}

/** @param {Receipt} receipt */
export function download(receipt) {
  const href = URL.createObjectURL(
    new Blob([`${JSON.stringify(receipt, null, 2)}\n`], { type: "application/json" }),
  );
  h("a", { href, download: `fifthcard-${receipt.room}-${receipt.round}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @param {Receipt} receipt */
function facts({ volunteer, hints, bots, open_hand, called_by }) {
  return [
    phrase(RECEIPT.volunteer, { volunteer }),
    hints ? fill(RECEIPT.hints, { count: hints }) : RECEIPT.noHints,
    called_by !== "magician" && RECEIPT.calledBy[called_by],
    bots.length > 0 && fill(RECEIPT.bots, { parts: bots.map((part) => SHOW.roles[part]).join(", ") }),
    open_hand && RECEIPT.openHand,
  ].filter(Boolean);
}

/** @param {Receipt} receipt */
function workings(receipt) {
  const text = sealedText(receipt);
  const lines = [
    [RECEIPT.seal, receipt.seal],
    [RECEIPT.text, text],
    [RECEIPT.digest, sha256(text)],
  ];
  const terms = lines.flatMap(([term, value]) => [
    h("dt", { class: "note" }, term),
    h("dd", { dir: "ltr" }, h("code", {}, value)),
  ]);
  return h("details", {}, h("summary", {}, RECEIPT.workings), h("dl", {}, terms));
}
