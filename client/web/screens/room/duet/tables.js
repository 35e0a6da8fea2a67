/** Choosing a partner at the title: two who give the same table number are a pair. */

import { t } from "../../../i18n/words.js";
import { h } from "../../../lib/dom.js";
import { liveParts } from "../../../show/live.js";
import { button, form, problemIn } from "../../../ui/controls.js";
import { tableNumber } from "./table-number.js";

/** @import {Visit} from "../../../net/visit.js" */

/** @param {Visit} visit */
export function chooseTable(visit) {
  return liveParts(visit, h("div", { class: "stack", "aria-live": "polite" }), () => {
    const { table } = visit;
    if (table) return [[`table ${table}`, () => placeCard(visit, table)]];
    const playing = !visit.inCrew || table === 0;
    return [
      ["form", () => tableForm(visit)],
      playing && ["any", () => h("p", { class: "note" }, t("duet.anyPartner"))],
    ];
  });
}

/** @param {Visit} visit */
function tableForm(visit) {
  const label = t("duet.tableNumber");
  const props = { inputmode: "numeric", autocomplete: "off", enterkeyhint: "go", maxlength: 4 };
  const box = visit.drafts.typed(
    "table typed",
    h("input", { ...props, "aria-label": label, placeholder: label }),
  );
  /** @param {Element} trouble */
  const sit = (trouble) => {
    const table = tableNumber(box.value);
    return table ? visit.send({ type: "pair", table }) : problemIn(trouble, t("duet.badTable"));
  };
  return form(
    sit,
    h("p", {}, t("duet.withFriend")),
    h("div", { class: "inline" }, box, h("button", {}, t("duet.sit"))),
  );
}

/**
 * @param {Visit} visit
 * @param {number} table
 */
function placeCard(visit, table) {
  return h(
    "div",
    {},
    h("div", { class: "stub" }, h("h2", {}, t("duet.table", { table })), h("p", {}, t("duet.tellPartner"))),
    button(t("duet.leaveTable"), () => visit.send({ type: "pair" }), "quiet"),
  );
}
