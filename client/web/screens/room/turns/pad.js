/** Naming one card in two taps and a third to be sure: a guess, or a card for the hand. */

import { deckPicker } from "../../../cards/picker.js";
import { t } from "../../../i18n/words.js";
import { h, put } from "../../../lib/dom.js";
import { button } from "../../../ui/controls.js";

/**
 * @typedef {object} PadOptions
 * @property {string} deck
 * @property {"guess" | "give"} type Which words its button has.
 * @property {readonly (string | null)[]} without Cards that cannot be picked.
 * @property {import("../../../lib/drafts.js").Drafts} drafts Where the pick is kept until it is sent.
 * @property {(card: string) => unknown} send
 * @property {(card: string | null) => void} [onPick] Given null when only a suit has been picked.
 */

/** @param {PadOptions} options */
export function cardPad({ deck, type, without, drafts, send, onPick }) {
  let card = "";
  const confirm = button(t(`move.prompt.${deck}`), () => send(card), "primary");
  confirm.disabled = true;

  /** @param {string[]} picked */
  function onChange(picked) {
    if (card && picked[0] === card) return;
    card = picked[0];
    drafts.set(type, card);
    confirm.disabled = !card;
    put(confirm, card ? t(`move.confirm.${type}`, { card }) : t("move.pickOne"));
    onPick?.(card ?? null);
  }

  // A giver's next card starts with no suit.
  const pageDraft = `${type} page ${without.length}`;
  const page = drafts.get(pageDraft);
  const onTurn = (/** @type {number} */ opened) => drafts.set(pageDraft, opened);
  const picker = deckPicker({ deck, count: 1, stepwise: true, without, onChange, page, onTurn });
  const saved = drafts.get(type);
  if (saved && !without.includes(saved)) picker.pick([saved]);
  else if (page !== undefined) picker.pick([]);
  return h("div", { class: "pad" }, picker.element, confirm);
}
