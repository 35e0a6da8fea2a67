/** Parts of a screen that follow a visit for as long as they are on the page. */

import { keep, put } from "../lib/dom.js";
import { toggle } from "../ui/controls.js";

/** @import {Child, Keyed} from "../lib/dom.js" */
/** @import {Visit} from "../net/visit.js" */

/**
 * Calls `draw` now, and after every change until the element is removed.
 * @template {Element} Followed
 * @param {Visit} visit
 * @param {Followed} element
 * @param {(element: Followed) => void} draw
 */
export function live(visit, element, draw) {
  const unwatch = visit.watch(() => (element.isConnected ? draw(element) : unwatch()));
  draw(element);
  return element;
}

/**
 * An element whose children are kept as `wanted` lists them. See `keep`.
 * @template {Element} Followed
 * @param {Visit} visit
 * @param {Followed} element
 * @param {() => (Keyed | false | null | undefined)[]} wanted
 */
export function liveParts(visit, element, wanted) {
  return live(visit, element, () => keep(element, ...wanted()));
}

/**
 * A switch that shows what the server last said. See `toggle`.
 * @param {Visit} visit
 * @param {Parameters<typeof toggle>} given
 */
export function liveToggle(visit, ...given) {
  const { element, update } = toggle(...given);
  return live(visit, element, update);
}

/**
 * An element that is rewritten only when its words change, so a live region never repeats itself.
 * @template {Element} Followed
 * @param {Visit} visit
 * @param {Followed} element
 * @param {() => Child} words
 */
export function liveText(visit, element, words) {
  return live(visit, element, () => {
    const draft = document.createElement("div");
    put(draft, words());
    if (draft.textContent !== element.textContent) put(element, [...draft.childNodes]);
  });
}
