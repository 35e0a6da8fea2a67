/** The volunteer's turn: pick a hand from the deck, type one from a real deck, or have one dealt. */

import { cardLine, emptyPlace } from "../../../cards/card.js";
import { deckPicker } from "../../../cards/picker.js";
import { t } from "../../../i18n/words.js";
import { DECKS } from "../../../lib/deck.js";
import { h, put } from "../../../lib/dom.js";
import { live } from "../../../show/live.js";
import { actions, button, field, form } from "../../../ui/controls.js";
import { openSheet } from "../../../ui/sheet.js";
import { hiding } from "./hiding.js";

/** @import {Visit} from "../../../net/visit.js" */

/** @param {Visit} visit */
export function choosing(visit) {
  const { round, settings } = visit.state;
  const { drafts } = visit;
  const count = settings.hand_size;
  /** @type {string[]} */
  let cards = [];
  const tray = h("div", { class: "tray" });
  const hides = !!settings.volunteer_hides;
  const seal = button(
    "",
    () => (hides ? askWhich() : visit.send({ type: "choose", round, cards })),
    "primary",
  );
  const picker = deckPicker({ deck: settings.deck, count, onChange: show });
  const holder = h("div");

  /** @param {string[]} picked */
  function show(picked) {
    cards = picked;
    drafts.set("hand", cards);
    const line = cardLine(cards, t("cards.hand"), { compact: true });
    line.append(...Array.from({ length: count - cards.length }, emptyPlace));
    put(tray, line);
    seal.disabled = cards.length < count;
    const ready = hides ? t("move.hideOne") : t("move.seal");
    put(seal, seal.disabled ? t("move.pickMore", { count: count - cards.length }) : ready);
  }

  /** The server's deal would also say which card is hidden, and here that is the volunteer's to say. */
  function deal() {
    if (!hides) return visit.send({ type: "deal", round });
    const deck = DECKS[settings.deck].flat();
    picker.pick(Array.from({ length: count }, () => deck.splice(Math.random() * deck.length, 1)[0]));
    askWhich();
  }

  function askWhich() {
    drafts.set("hiding", true);
    const back = () => {
      drafts.set("hiding", false);
      put(holder, scene);
      seal.focus({ preventScroll: true });
    };
    put(holder, hiding(visit, cards, back));
    scrollTo(0, 0);
    holder.querySelector("h2")?.focus({ preventScroll: true });
  }

  picker.pick(drafts.get("hand") ?? []);
  /** @type {HTMLElement} */
  const scene = h(
    "div",
    { class: "stack picking" },
    actions(
      button(t("move.deal"), deal),
      button(t("move.type"), () => openSheet(t("move.typeTitle"), [typing(visit)], scene)),
      live(
        visit,
        button(t("move.passOwn"), () => visit.send({ type: "pass", round }), "quiet"),
        (pass) => {
          pass.hidden = !visit.can("pass") || visit.house.count < 2;
        },
      ),
    ),
    picker.element,
    h("div", { class: "dock" }, tray, seal),
  );
  if (hides && drafts.get("hiding") && cards.length === count) askWhich();
  else put(holder, scene);
  return holder;
}

/**
 * The text goes as it was typed: only the server reads cards.
 * @param {Visit} visit
 */
function typing(visit) {
  const { round, settings } = visit.state;
  const plain = { autocomplete: "off", autocapitalize: "none", spellcheck: "false", dir: "auto" };
  const box = visit.drafts.typed("typed", h("input", { ...plain, autofocus: true, maxlength: 300 }));
  const hidden = settings.volunteer_hides
    ? visit.drafts.typed("typedHidden", h("input", { ...plain, required: true, maxlength: 30 }))
    : null;
  return form(
    () => visit.send({ type: "choose", round, cards: box.value, hidden: hidden?.value }),
    field(t("move.yourCards"), box),
    hidden && field(t("move.cardToHide"), hidden),
    h("p", { class: "note" }, t(`move.typeHelp.${settings.deck}`)),
    h("button", { class: "primary" }, t("move.seal")),
  );
}
