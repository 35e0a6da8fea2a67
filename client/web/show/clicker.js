/**
 * A presenter's clicker, which is a keyboard with two keys. A stage has no say in the show, so it passes its
 * presses to the other tabs of its own browser, where only the host's listens.
 */

import { roomAddress } from "../lib/address.js";
import { openDialogs } from "../ui/dialog.js";

/** @typedef {"on" | "back"} Way */

/** @type {Record<string, Way>} */
const WAYS = {
  PageDown: "on",
  ArrowRight: "on",
  ArrowDown: "on",
  PageUp: "back",
  ArrowLeft: "back",
  ArrowUp: "back",
};
const USES_ARROWS = "input:not([type=checkbox]), textarea, select, .picker, .notes";

/**
 * Calls `move` for each press in this window, for as long as `owner` is on the page.
 * @param {Element} owner
 * @param {(way: Way) => (() => unknown) | null} move Gives null to leave the key to the browser.
 */
export function onClicker(owner, move) {
  document.addEventListener("keydown", function onKey(event) {
    if (!owner.isConnected) return document.removeEventListener("keydown", onKey);
    const way = wayOf(event);
    const make = way && move(way);
    if (!make) return;
    event.preventDefault();
    if (!event.repeat) make();
  });
}

/**
 * The line between a room's tabs in this browser. Safari before 15.4 has none.
 * @param {string} room
 */
export function clickerChannel(room) {
  return window.BroadcastChannel ? new window.BroadcastChannel(`clicker ${roomAddress(room)}`) : null;
}

/** @param {KeyboardEvent} event */
function wayOf({ key, target, ctrlKey, altKey, metaKey, shiftKey }) {
  if (ctrlKey || altKey || metaKey || shiftKey || openDialogs().length) return null;
  if (key.startsWith("Arrow") && target instanceof Element && target.closest(USES_ARROWS)) return null;
  // As in a viewer of slides, these two first scroll a page that is longer than the window.
  const unseen = {
    ArrowUp: scrollY,
    ArrowDown: document.documentElement.scrollHeight - innerHeight - scrollY,
  };
  return (key === "ArrowUp" || key === "ArrowDown") && unseen[key] >= 1 ? null : WAYS[key];
}
