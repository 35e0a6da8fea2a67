/** The frame of every page outside a room: a fan of cards over a heading and one narrow column. */

import { fan } from "../../cards/card.js";
import { languageSwitch } from "../../i18n/switch.js";
import { t } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { pageAddress } from "../../lib/navigation.js";
import { canStore } from "../../lib/storage.js";
import { showScreen } from "../../ui/controls.js";

const POSTER = ["AS", "QH", "7C", "KD", null];

/**
 * @param {string} title
 * @param {import("../../lib/dom.js").Child[]} content
 */
export function showFoyer(title, ...content) {
  const heading = h("h1", { tabindex: -1 }, title);
  const foyer = h("main", { class: "foyer stack" }, fan(POSTER), heading, ...content, languageSwitch());
  foyer.classList.toggle("long", !!foyer.querySelector("fieldset"));
  showScreen(title, foyer);
  const box = foyer.querySelector("input");
  (box?.autofocus ? box : heading).focus();
  return foyer;
}

export function homeLink(look = "quiet") {
  return h("a", { class: `button ${look}`, href: pageAddress("") }, t("entrance.home"));
}

/** For wherever a seat is about to be taken. */
export function storageWarning() {
  return !canStore() && h("p", { class: "note" }, t("entrance.noStorage"));
}
