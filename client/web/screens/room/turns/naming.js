/** Naming the hidden card: the magician's call, or a call passed on with `hands_off`. */

import { deckPicker } from "../../../cards/picker.js";
import { t } from "../../../i18n/words.js";
import { h, put } from "../../../lib/dom.js";
import { hasCode } from "../../../lib/own-code.js";
import { laid } from "../../../show/table.js";
import { button } from "../../../ui/controls.js";
import { openSheet } from "../../../ui/sheet.js";
import { hintButton } from "./hints.js";

/** @import {Visit} from "../../../net/visit.js" */

/**
 * @typedef {object} Naming
 * @property {string} deck
 * @property {readonly (string | null)[]} row
 * @property {readonly (string | null)[]} [without] The cards that cannot be named, if not the row's.
 * @property {import("../../../lib/drafts.js").Drafts} drafts
 * @property {(card: string) => unknown} send
 * @property {boolean} [stepwise] A suit and then a rank, which leaves room for a crib.
 * @property {Element | false} [beside] Goes beside the button.
 */

/**
 * The row over the whole deck. Nothing is sent until the pick is confirmed.
 * @param {Naming} turn
 */
export function namingTurn({ deck, row, without = row, drafts, send, stepwise, beside }) {
  let card = "";
  const confirm = button("", () => send(card), "primary");

  /** @param {string[]} picked */
  function show(picked) {
    card = picked[0];
    drafts.set("call", picked);
    confirm.disabled = !card;
    put(confirm, card ? t("move.confirm.call", { card }) : t("move.pickOne"));
  }

  const picker = deckPicker({ deck, count: 1, onChange: show, without, stepwise });
  picker.pick(drafts.get("call") ?? []);
  return h(
    "div",
    { class: "stack picking" },
    h("div", { class: "felt strip dealing" }, laid(row, t("cards.row"), "row")),
    picker.element,
    h("div", { class: "dock" }, beside, confirm),
  );
}

/** @param {Visit} visit */
export function naming(visit) {
  const { round, row, settings, you, method } = visit.state;
  const ownCall = you.role === "magician";
  return namingTurn({
    deck: settings.deck,
    row: row ?? [],
    // Whoever passes on a spoken call must be free to enter whatever was said.
    without: ownCall ? undefined : [],
    drafts: visit.drafts,
    send: (card) => visit.send({ type: "call", round, card }),
    stepwise: you.guide === "crib",
    beside: ownCall && hasCode(method) && hintButton(visit),
  });
}

/**
 * A button that opens `naming` in a sheet, which goes when the button does.
 * @param {Visit} visit
 */
export function namingButton(visit) {
  const { you, guide } = visit.state;
  const label = t(
    guide ? "move.withoutGuide" : you.role === "magician" ? "move.callYourself" : "move.enterCall",
  );
  const open = () => openSheet(label, [naming(visit)], holder).classList.add("wide");
  /** @type {HTMLElement} */
  const holder = h("div", {}, button(label, open, guide ? "quiet" : ""));
  return holder;
}
