/** "Check this round": the receipt, checked here in the browser, and what that does and does not show. */

import { cardLine } from "../../../cards/card.js";
import { phrase, t, wordsOf } from "../../../i18n/words.js";
import { h } from "../../../lib/dom.js";
import { download } from "../../../lib/download.js";
import { sha256 } from "../../../receipts/sha256.js";
import { sealedText } from "../../../receipts/witness.js";
import { live, liveText } from "../../../show/live.js";
import { button } from "../../../ui/controls.js";
import { openSheet } from "../../../ui/sheet.js";

/** @import {Receipt, State} from "../../../lib/protocol.js" */
/** @import {Visit} from "../../../net/visit.js" */

/**
 * @param {Visit} visit
 * @param {Receipt} receipt The latest round's.
 */
function openReceipt(visit, receipt) {
  const { fault, inTime } = visit.witness.check(receipt);
  const latest = () => visit.state.receipt ?? receipt;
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
    // A name goes from the receipt when its guest is removed, even while this sheet is open.
    liveText(visit, h("ul", { class: "note facts" }), () =>
      facts(latest(), visit.state.givers).map((fact) => h("li", {}, fact)),
    ),
    sealLine(receipt.seal),
    workings(receipt),
    button(t("receipt.download"), () => downloadReceipt(latest()), "primary"),
  ]);
  live(visit, sheet, () => (visit.state.receipt && !visit.state.explanation) || sheet.close());
}

/**
 * The latest round's receipt or, until it has one, its seal for a sceptic to note down.
 * @param {Visit} visit
 */
export function openCheck(visit) {
  const { receipt, seal } = visit.state;
  if (receipt) openReceipt(visit, receipt);
  else if (seal) openSheet(t("move.check"), [h("p", {}, t("receipt.early")), sealLine(seal)]);
}

/** @param {Receipt} receipt */
export function downloadReceipt(receipt) {
  const name = `fifthcard-${receipt.room}-${receipt.round}.json`;
  download(new File([`${JSON.stringify(receipt, null, 2)}\n`], name, { type: "application/json" }));
}

/** @param {string} seal */
function sealLine(seal) {
  return h("dl", {}, entry(t("receipt.seal"), seal));
}

/**
 * @param {Receipt} receipt
 * @param {State["givers"]} givers
 */
function facts({ volunteer, giver, hints, bots, open_hand, called_by, guided = [] }, givers) {
  const performers = bots.filter((part) => part !== "volunteer");
  const names = (givers ?? []).map(({ name }) => name).filter(Boolean);
  return [
    names.length
      ? phrase("receipt.givers", { names })
      : bots.includes("volunteer")
        ? t("receipt.dealt")
        : volunteer && phrase("receipt.volunteer", { volunteer }),
    giver && phrase("receipt.giver", { giver }),
    (giver === "" || (!volunteer && !bots.includes("volunteer"))) && t("receipt.removed"),
    hints ? t("receipt.hints", { count: hints }) : t("receipt.noHints"),
    guided.length > 0 && t("receipt.guided", { parts: guided.map((part) => wordsOf(`show.roles.${part}`)) }),
    called_by !== "magician" && t(`receipt.calledBy.${called_by}`),
    performers.length > 0 &&
      t("receipt.bots", { parts: performers.map((part) => wordsOf(`show.roles.${part}`)) }),
    open_hand && t("receipt.openHand"),
  ].filter(Boolean);
}

/** @param {Receipt} receipt */
function workings(receipt) {
  const text = sealedText(receipt);
  const terms = [entry(t("receipt.text"), text), entry(t("receipt.digest"), sha256(text))];
  return h("details", {}, h("summary", {}, t("receipt.workings")), h("dl", {}, terms));
}

/**
 * @param {string} term
 * @param {string} value
 */
function entry(term, value) {
  return [h("dt", { class: "note" }, term), h("dd", { dir: "ltr" }, h("code", {}, value))];
}
