/** Guests' names as chips. Their widths are estimated, so a list can be sized before it is drawn. */

import { t } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";

/** In `em`: a letter, the longest name, and what the chip adds. See `.names li`. */
const LETTER = 0.62;
const LONGEST = 7;
const PADDING = 1.8;

/** @param {string} name */
export function chip(name) {
  return h("li", { dir: "auto" }, name);
}

/** @param {number} count Those who are not named. */
export function moreChip(count) {
  return h("li", { class: "more" }, t("show.more", { count }));
}

/**
 * About how many `em` these chips take on one line.
 * @param {readonly {name: string}[]} guests
 */
export function widthOf(guests) {
  return guests.reduce((sum, { name }) => sum + Math.min(name.length * LETTER, LONGEST) + PADDING, 0);
}
