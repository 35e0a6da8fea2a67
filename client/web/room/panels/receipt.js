/** "Check this round": the receipt, checked here in the browser, and what that does and does not show. */

import { cardLine } from "../../cards/card.js";
import { phrase, t, wordsOf } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { sha256 } from "../../receipts/sha256.js";
import { sealedText } from "../../receipts/witness.js";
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
    ? [h("h3", { class: "problem" }, t("receipt.unsound")), h("p", {}, t(`receipt.faults.${fault}`))]
    : [
        h("h3", { class: "sound" }, t("receipt.sound")),
        h("p", {}, inTime ? t("receipt.shows") : t("receipt.tooLate")),
        h("p", {}, t("receipt.doesNotShow")),
      ];
  const sheet = openSheet(t("move.check"), [
    finding,
    cardLine(receipt.hand, t("cards.hand"), { compact: true }),
    h(
      "ul",
      { class: "note facts" },
      facts(receipt).map((fact) => h("li", {}, fact)),
    ),
    workings(receipt),
    button(t("receipt.download"), () => download(receipt), "primary"),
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
    phrase("receipt.volunteer", { volunteer }),
    hints ? t("receipt.hints", { count: hints }) : t("receipt.noHints"),
    called_by !== "magician" && t(`receipt.calledBy.${called_by}`),
    bots.length > 0 && t("receipt.bots", { parts: bots.map((part) => wordsOf(`show.roles.${part}`)) }),
    open_hand && t("receipt.openHand"),
  ].filter(Boolean);
}

/** @param {Receipt} receipt */
function workings(receipt) {
  const text = sealedText(receipt);
  const lines = [
    [t("receipt.seal"), receipt.seal],
    [t("receipt.text"), text],
    [t("receipt.digest"), sha256(text)],
  ];
  const terms = lines.flatMap(([term, value]) => [
    h("dt", { class: "note" }, term),
    h("dd", { dir: "ltr" }, h("code", {}, value)),
  ]);
  return h("details", {}, h("summary", {}, t("receipt.workings")), h("dl", {}, terms));
}
