/** The assistant's turn: lay out the row and send it. A wrong one is explained here, and nowhere else. */

import { arranger } from "../../../cards/arranger.js";
import { t } from "../../../i18n/words.js";
import { h } from "../../../lib/dom.js";
import { hasCode } from "../../../lib/own-code.js";
import { form } from "../../../ui/controls.js";
import { confirmed } from "../../../ui/sheet.js";
import { hintButton } from "./hints.js";
import { ownOffer } from "./own-offer.js";

/** @import {Visit} from "../../../net/visit.js" */
/** @typedef {{cards: string[], down: string[]}} Row */

/**
 * @typedef {object} Arranging
 * @property {readonly string[]} hand
 * @property {string | null} hidden The card that the volunteer chose to hide, if they did.
 * @property {boolean} faceDown
 * @property {string | null} method With no code nothing checks the row, so the assistant confirms it.
 * @property {import("../../../lib/drafts.js").Drafts} drafts
 * @property {(row: Row) => unknown} send
 * @property {Element | false} [beside] Goes beside the button.
 */

/** @param {Arranging} turn */
export function arrangingTurn({ hand, hidden, faceDown, method, drafts, send, beside }) {
  /** @type {Row | null} */
  let row = null;
  const submit = h("button", { class: "primary", disabled: true }, t("move.show"));
  /** @param {Row | null} laid */
  const onChange = (laid) => {
    row = laid;
    submit.disabled = !row;
  };

  /** @param {Row} laid */
  async function show(laid) {
    const kept = hand.find((code) => !laid.cards.includes(code));
    const shown = laid.cards.map((code) => (laid.down.includes(code) ? null : code));
    if (hasCode(method) || (await confirmed("move.ownRow", { row: shown, card: kept }))) await send(laid);
  }

  const scene = form(() => row && show(row), arranger({ hand, hidden, faceDown, drafts, onChange }));
  scene.append(h("div", { class: "dock" }, beside, submit));
  return scene;
}

/** @param {Visit} visit */
export function arranging(visit) {
  const { round, hand, hidden, settings, method } = visit.state;
  const offer = ownOffer(visit);
  const turn = arrangingTurn({
    hand: hand ?? [],
    hidden,
    faceDown: settings.face_down,
    method,
    drafts: visit.drafts,
    send: (row) => visit.send({ type: "show", round, ...row }).catch(offer.count),
    beside: hasCode(method) && hintButton(visit),
  });
  turn.firstElementChild?.after(offer.element);
  return turn;
}
