/** The one button that takes a show on. */

import { h } from "../lib/dom.js";
import { reporting } from "../ui/controls.js";
import { clickerChannel, onClicker } from "./clicker.js";
import { live, liveText } from "./live.js";

/** @import {Visit} from "../net/visit.js" */
/** @import {Way} from "./clicker.js" */
/** @import {Move} from "./moves.js" */

/** Longer than a double tap, and shorter than any line. */
const SETTLE_MS = 600;
/** A card takes this long to turn over, and the show must not move on under it. */
const TURNING_MS = 2_200;
const CONTROLS = "input, textarea, select, button, a, summary, [contenteditable]";

/**
 * The show's button, which the space bar also presses. It is deaf for a moment after the show has moved, by
 * whoever's hand, so that a press meant for one scene never lands on the next. It is never `disabled`, which
 * would drop the keyboard's focus.
 * @param {Visit} visit
 * @param {() => Move} move
 */
export function cueButton(visit, move) {
  const element = h("button", { type: "button", "aria-keyshortcuts": "Space", onclick: press });
  let moment = "";
  let settling = 0;
  let busy = false;

  function draw() {
    const { make, hasty } = move();
    element.className = make && !hasty ? "cue-button primary" : make ? "cue-button" : "cue-button waiting";
    element.setAttribute("aria-disabled", `${!make || busy || !!settling}`);
  }

  /** @param {number} milliseconds */
  function settle(milliseconds) {
    clearTimeout(settling);
    settling = setTimeout(() => {
      settling = 0;
      if (visit.state.show) draw();
    }, milliseconds);
  }

  async function press() {
    const { make } = move();
    if (!make || busy || settling) return;
    busy = true;
    draw();
    await reporting(make).finally(() => {
      busy = false;
      if (visit.state.show) draw();
    });
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!element.isConnected) return document.removeEventListener("keydown", onKey);
    const own = event.target === element;
    if (own && event.repeat && event.key === "Enter") event.preventDefault();
    if (event.key !== " " || event.ctrlKey || event.altKey || event.metaKey || event.shiftKey) return;
    const elsewhere = event.target instanceof Element && event.target.closest(CONTROLS);
    if ((elsewhere && !own) || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    // On the button itself the browser would click at the key's release, however long it had been held.
    if (!event.repeat) press();
  }

  document.addEventListener("keydown", onKey);
  element.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
  element.append(liveText(visit, h("span"), () => move().label));
  return live(visit, element, () => {
    const { round, phase, show } = visit.state;
    const now = `${show?.step} ${round} ${phase}`;
    const turning = moment.endsWith("called") && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (now !== moment) settle(turning ? TURNING_MS : SETTLE_MS);
    moment = now;
    draw();
  });
}

/**
 * Has a clicker press the show's button, or go back a scene. The host's also works in their own stage's window.
 * @param {Visit} visit
 * @param {HTMLElement} go The button.
 */
export function followClicker(visit, go) {
  let goingBack = false;

  async function back() {
    if (goingBack) return;
    goingBack = true;
    const step = visit.state.show?.step ?? 0;
    await reporting(() => visit.send({ type: "next", step, to: "back" })).finally(() => {
      goingBack = false;
    });
  }

  /** @param {Way} way */
  function move(way) {
    if (way === "back") return visit.offered("next", "back") ? back : null;
    return visit.cue.button?.send ? () => go.click() : null;
  }

  onClicker(go, move);
  const channel = clickerChannel(visit.state.room);
  channel?.addEventListener("message", ({ data }) => {
    if (!go.isConnected) channel.close();
    else if (visit.state.you.host) move(data)?.();
  });
}
