/** The frame of every page outside a room: a fan of cards over a heading and one narrow column. */

import { fan } from "../cards/card.js";
import { languageSwitch } from "../i18n/switch.js";
import { h } from "../lib/dom.js";
import { showScreen } from "../ui/controls.js";

const POSTER = ["AS", "QH", "7C", "KD", null];

/**
 * @param {string} title
 * @param {import("../lib/dom.js").Child[]} content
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
