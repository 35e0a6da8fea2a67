/** Naming the hidden card: the magician's call, a call passed on with `hands_off`, and a spectator's guess. */

import { deckPicker } from "../../cards/picker.js";
import { t } from "../../i18n/words.js";
import { h, put } from "../../lib/dom.js";
import { button } from "../../ui/controls.js";
import { openSheet } from "../../ui/sheet.js";
import { laid } from "../table.js";
import { hintButton } from "./hints.js";

/** @import {Visit} from "../../net/visit.js" */

/**
 * The row over the whole deck. Nothing is sent until the pick is confirmed.
 * @param {Visit} visit
 * @param {"call" | "guess"} type
 */
export function naming(visit, type) {
  const { round, settings, you } = visit.state;
  const row = visit.state.row ?? [];
  const ownCall = type === "call" && you.role === "magician";
  let card = "";
  const confirm = button("", () => visit.send({ type, round, card }), "primary");

  /** @param {string[]} picked */
  function show(picked) {
    card = picked[0];
    confirm.disabled = !card;
    put(confirm, card ? t(`move.confirm.${type}`, { card }) : t("move.pickOne"));
  }

  show([]);
  // Whoever passes on a spoken call must be free to enter whatever was said.
  const without = ownCall || type === "guess" ? row : [];
  return h(
    "div",
    { class: "stack picking" },
    h("div", { class: "felt strip dealing" }, laid(row, t("cards.row"), "row")),
    deckPicker({ deck: settings.deck, count: 1, onChange: show, without }).element,
    h("div", { class: "dock" }, ownCall && hintButton(visit), confirm),
  );
}

/**
 * A button that opens `naming` in a sheet, which goes when the button does.
 * @param {Visit} visit
 * @param {"call" | "guess"} type
 */
export function namingButton(visit, type) {
  const label = t(`move.open.${type}`);
  const open = () => openSheet(label, [naming(visit, type)], holder).classList.add("wide");
  /** @type {HTMLElement} */
  const holder = h("div", {}, button(label, open, type === "guess" ? "primary" : ""));
  return holder;
}
