/** Copying the row from the table. A card that is taken back leaves a gap for the next, and a reload keeps them all. */

import { card, emptyPlace } from "../../cards/card.js";
import { deckPicker } from "../../cards/picker.js";
import { t } from "../../i18n/words.js";
import { h, keep } from "../../lib/dom.js";
import { Drafts } from "../../lib/drafts.js";

/** @import {Faces} from "../../routine/routine.js" */

const PLACES = 4;
const GAP = "";

/**
 * @param {boolean} faceDown Whether cards may lie face down.
 * @param {(row: Faces | null) => void} onChange Null until the row is full.
 */
export function rowEntry(faceDown, onChange) {
  const drafts = new Drafts("phone", `${faceDown}`);
  /** @type {(string | null)[]} */
  let row = drafts.get("row") ?? Array(PLACES).fill(GAP);
  const line = h("div", { class: "cards", role: "group", "aria-label": t("cards.row") });
  const picker = deckPicker({ deck: "standard", count: PLACES, onChange: follow });
  const back = h(
    "button",
    { type: "button", class: "phone-back", onclick: () => lay(null) },
    h("span", { "aria-hidden": "true" }, card(null)),
    t("cards.faceDown"),
  );
  const faces = () => row.flatMap((code) => code || []);
  const read = () => (row.includes(GAP) ? null : [...row]);

  /** @param {string[]} picked */
  function follow(picked) {
    row = row.map((code) => (code && !picked.includes(code) ? GAP : code));
    const added = picked.find((code) => !row.includes(code));
    if (added) return lay(added);
    keep(line, ...row.map((code, at) => /** @type {const} */ ([`${at} ${code}`, () => place(code, at)])));
    picker.element.classList.toggle("complete", !row.includes(GAP));
    drafts.set("row", row);
    onChange(read());
  }

  /** @param {string | null} code */
  function lay(code) {
    if (row.includes(GAP)) row[row.indexOf(GAP)] = code;
    picker.pick(faces());
  }

  /**
   * @param {string | null} code
   * @param {number} at
   */
  function place(code, at) {
    if (code === GAP) return emptyPlace();
    const label = code ? t("phone.takeBack", { card: code }) : t("phone.takeBackDown", { place: at + 1 });
    const takeBack = () => {
      row[at] = GAP;
      picker.pick(faces());
      /** @type {HTMLElement | null} */ (picker.element.querySelector("[tabindex='0']"))?.focus({
        preventScroll: true,
      });
    };
    return h(
      "button",
      { type: "button", class: "phone-laid", "aria-label": label, onclick: takeBack },
      card(code),
    );
  }

  function clear() {
    row = Array(PLACES).fill(GAP);
    picker.pick([]);
  }

  picker.pick(faces());
  const element = h(
    "div",
    { class: "stack" },
    h("div", { class: "felt" }, line),
    faceDown && back,
    picker.element,
  );
  return { element, read, clear };
}
