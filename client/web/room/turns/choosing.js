/** The volunteer's turn: pick a hand from the deck, type one from a real deck, or have one dealt. */

import { cardLine, emptyPlace } from "../../cards/card.js";
import { deckPicker } from "../../cards/picker.js";
import { t } from "../../i18n/words.js";
import { h, put } from "../../lib/dom.js";
import { button, field, form } from "../../ui/controls.js";
import { openSheet } from "../../ui/sheet.js";

/** @import {Visit} from "../../net/visit.js" */

/** One card's worth of text: a playing-card character, or a word with any suit that follows it. */
const ONE_CARD =
  /[\u{1f0a1}-\u{1f0de}]|[^\s,]+(?: +of +[^\s,]+| +(?:(?:club|diamond|heart|spade)s?|[cdhs♠-♧❤]\ufe0f?)(?![^\s,]))?/giu;

/** @param {Visit} visit */
export function choosing(visit) {
  const { round, settings } = visit.state;
  const count = settings.hand_size;
  /** @type {string[]} */
  let cards = [];
  const tray = h("div", { class: "tray" });
  const seal = button("", () => visit.send({ type: "choose", round, cards }), "primary");

  /** @param {string[]} picked */
  function show(picked) {
    cards = picked;
    const line = cardLine(cards, t("cards.hand"), { compact: true });
    line.append(...Array.from({ length: count - cards.length }, emptyPlace));
    put(tray, line);
    seal.disabled = cards.length < count;
    put(seal, seal.disabled ? t("move.pickMore", { count: count - cards.length }) : t("move.seal"));
  }

  show([]);
  /** @type {HTMLElement} */
  const scene = h(
    "div",
    { class: "stack picking" },
    h(
      "div",
      { class: "actions" },
      button(t("move.deal"), () => visit.send({ type: "deal", round })),
      button(t("move.type"), () => openSheet(t("move.typeTitle"), [typing(visit)], scene)),
      visit.house.count > 1 && button(t("move.passOwn"), () => visit.send({ type: "pass", round }), "quiet"),
    ),
    deckPicker({ deck: settings.deck, count, onChange: show }).element,
    h("div", { class: "dock" }, tray, seal),
  );
  return scene;
}

/** @param {Visit} visit */
function typing(visit) {
  const { round, settings } = visit.state;
  const box = h("input", {
    autofocus: true,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    maxlength: 300,
  });
  return form(
    () => visit.send({ type: "choose", round, cards: pieces(box.value) }),
    field(t("move.yourCards"), box),
    h("p", { class: "note" }, t(`move.typeHelp.${settings.deck}`)),
    h("button", { class: "primary" }, t("move.seal")),
  );
}

/**
 * Cuts typed text into a string for each card. Reading them is left to the server.
 * @param {string} text
 */
function pieces(text) {
  return (
    text
      .normalize("NFKC")
      .replace(/[;"'“”‘’[\]、\t]/g, ",")
      .match(ONE_CARD) ?? []
  );
}
