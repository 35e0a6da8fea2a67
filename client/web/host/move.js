/** The one move that takes a show on, as the server's cue gives it, and the one button that makes it. */

import { h } from "../lib/dom.js";
import { clickerChannel, onClicker } from "../room/clicker.js";
import { live, liveText } from "../room/live.js";
import { proceeding } from "../room/moment.js";
import { reporting } from "../ui/controls.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Command, State} from "../lib/protocol.js" */
/** @import {Visit} from "../net/visit.js" */
/** @import {Way} from "../room/clicker.js" */
/** @typedef {NonNullable<State["show"]>} Show */

/**
 * @typedef {object} Move
 * @property {Child} label
 * @property {() => unknown} [make] Left out while there is only waiting to do.
 * @property {boolean} [hasty] Whether it cuts someone short, and so should not look inviting.
 */

/** Longer than a double tap, and shorter than any line. */
const SETTLE_MS = 600;
/** A card takes this long to turn over, and the show must not move on under it. */
const TURNING_MS = 2_200;
const CONTROLS = "input, textarea, select, button, a, summary, [contenteditable]";

/**
 * Where the programme has got to. Only for parts that are on the page while one runs.
 * @param {Visit} visit
 */
export function showOf(visit) {
  return /** @type {Show} */ (visit.state.show);
}

/**
 * The command that the server's cue names, as this member sees the room.
 * @param {Visit} visit
 * @returns {Command | null}
 */
export function cuedCommand(visit) {
  const { round } = visit.state;
  const { cue, step } = showOf(visit);
  if (cue === "next") return { type: cue, step };
  if (cue === "start") return { type: cue };
  if (cue === "reveal") return { type: cue, round };
  return cue === "proceed" ? proceeding(visit.state) : null;
}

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
    const { round, phase } = visit.state;
    const now = `${showOf(visit).step} ${round} ${phase}`;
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
    await reporting(() => visit.send({ type: "next", step: showOf(visit).step, to: "back" })).finally(() => {
      goingBack = false;
    });
  }

  /** @param {Way} way */
  function move(way) {
    if (way === "back") return visit.offered("next", "back") ? back : null;
    return cuedCommand(visit) && (() => go.click());
  }

  onClicker(go, move);
  const channel = clickerChannel(visit.state.room);
  channel?.addEventListener("message", ({ data }) => {
    if (!go.isConnected) channel.close();
    else if (visit.state.you.host) move(data)?.();
  });
}
