/**
 * Ignores the second half of a double tap, on every screen.
 *
 * Each tap on a control leaves an invisible shield under the finger for a moment. Whatever the tap brings to that
 * spot cannot be hit, while the rest of the screen can. A keyboard or a screen reader does not aim, so it is never
 * held up. A control that is meant to be drummed on goes inside an element with `data-repeats`.
 */

import { h } from "../lib/dom.js";
import { recall, store } from "../lib/storage.js";
import { openDialogs } from "./dialog.js";

/** @typedef {{x: number, y: number, radius: number, until: number}} Tap */

const DOUBLE_TAP_MS = 400;
const MAX_RADIUS = 40;
/** Of the control's width. It leaves the middle of the next card clear. */
const RADIUS_SHARE = 0.6;
const CONTROLS = "button, a[href], summary, .choice, input[type=checkbox]";

const shield = h("div", { class: "tap-shield", "aria-hidden": "true" });
/** A modal dialog covers all that is outside it, so the shield follows dialogs as they open and close. */
const dialogWatcher = new MutationObserver(moveToTop);
/** @type {{tap: Tap, timer: Animation} | null} */
let raised = null;

/** Call once, before the first screen is drawn. */
export function guardTaps() {
  document.addEventListener("click", onClick, true);
  // A held Enter would press one screen's button after another.
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  // The shield stays under a finger that is still down, and leaves the focus where it is.
  shield.addEventListener("pointerdown", () => raised?.timer.pause());
  for (const type of ["pointerup", "pointercancel", "pointerleave"])
    shield.addEventListener(type, () => raised?.timer.playState === "paused" && raised.timer.play());
  for (const type of ["mousedown", "click"]) shield.addEventListener(type, (event) => event.preventDefault());

  // A link can load the next page between the two taps.
  addEventListener("pagehide", () => store("sessionStorage", "tap", raised?.tap ?? null));
  const carried = /** @type {Tap | null} */ (recall("sessionStorage", "tap"));
  if (carried && carried.until > Date.now()) raise(carried);
}

/** @param {MouseEvent} event */
function onClick({ target, detail, clientX: x, clientY: y }) {
  if (!detail || !(target instanceof Element) || target.closest("[data-repeats]")) return;
  const control = target.matches("dialog") ? target : target.closest(CONTROLS);
  if (!control) return;
  const radius = Math.min(MAX_RADIUS, control.getBoundingClientRect().width * RADIUS_SHARE);
  raise({ x, y, radius, until: Date.now() + DOUBLE_TAP_MS });
}

/** @param {Tap} tap */
function raise(tap) {
  const { x, y, radius, until } = tap;
  Object.assign(shield.style, {
    position: "fixed",
    zIndex: 1000,
    left: `${x - radius}px`,
    top: `${y - radius}px`,
    width: `${2 * radius}px`,
    height: `${2 * radius}px`,
    borderRadius: "50%",
    cursor: "pointer",
    touchAction: "manipulation",
    webkitTapHighlightColor: "transparent",
  });
  raised?.timer.cancel();
  // An empty animation is a timer that can be paused.
  raised = { tap, timer: shield.animate(null, Math.max(0, Math.min(DOUBLE_TAP_MS, until - Date.now()))) };
  raised.timer.onfinish = lower;
  moveToTop();
  dialogWatcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
}

function lower() {
  raised = null;
  dialogWatcher.disconnect();
  shield.remove();
}

function moveToTop() {
  const top = openDialogs().pop() ?? document.body;
  if (shield.parentElement !== top) top.append(shield);
}
