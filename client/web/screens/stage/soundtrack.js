/** When the stage's sounds are heard. Each follows from a change of state, so none tells more than the screen. */

import { momentOf } from "../../show/moment.js";
import { SOUNDS } from "./sounds.js";

/** @import {Duets, State} from "../../lib/protocol.js" */
/** @import {Visit} from "../../net/visit.js" */
/** @typedef {[sound: keyof typeof SOUNDS, seconds: number]} Entry */

/**
 * How long the screen makes the viewer wait, in seconds: for the deal to end, and for the card to turn.
 * @typedef {{dealing: number, suspense: number}} Waits
 */

/** As in `css/table.css`. */
const DEAL_SECONDS = 0.3;
const FADE_SECONDS = 0.03;
const MOST_BELLS = 4;

/**
 * What is heard when the stage goes from one state to the next, and how long after.
 * @param {State} before
 * @param {State} after
 * @param {Waits} waits
 * @returns {Entry[]}
 */
function soundsFor(before, after, { dealing, suspense }) {
  const moment = momentOf(after);
  const sameScene = before.round === after.round && before.show?.step === after.show?.step;
  if (after.show?.marked && sameScene && !before.show?.marked) return [["ting", 0]];
  if (sameScene && moment === momentOf(before)) return owed(after) < owed(before) ? [["card", 0]] : [];
  if (moment === "choosing" || moment === "duets" || (moment === "arranging" && !sameScene))
    return [["shuffle", 0]];
  if (moment === "arranging") return [["seal", 0]];
  if (moment === "guessing")
    return Array.from({ length: after.settings.hand_size }, (_, place) => [
      "card",
      (place + 1) * DEAL_SECONDS,
    ]);
  if (moment === "called") return [["roll", dealing]];
  // An explanation that is taken down, or a step back, uncovers a card that was turned long ago.
  if (moment === "revealed" && (!before.receipt || before.round !== after.round)) {
    /** @type {Entry} */
    const sting = [after.receipt?.correct ? "hit" : "miss", suspense];
    return suspense ? [["swell", 0], sting] : [sting];
  }
  if (moment === "curtain")
    return [
      ["fanfare", 0.3],
      ["applause", 2],
    ];
  return ["title", "clue", "scores", "secret"].includes(moment) ? [["chime", 0]] : [];
}

/**
 * A bell for each right call since the last count, and applause when the last pair finishes.
 * @param {Duets | undefined} before
 * @param {Duets | undefined} after
 * @returns {Entry[]}
 */
function soundsForDuets(before, after) {
  if (!before || !after) return [];
  const finished = (/** @type {Duets} */ { pairs, done }) => pairs > 0 && done === pairs;
  if (finished(after) && !finished(before)) return [["applause", 0]];
  const bells = Math.min(MOST_BELLS, after.right - before.right);
  return Array.from({ length: bells }, (_, place) => ["ting", place * DEAL_SECONDS]);
}

/** @param {State} state */
function owed({ givers }) {
  return givers?.reduce((sum, { owes }) => sum + owes, 0) ?? 0;
}

export class Soundtrack {
  on = false;
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {GainNode | undefined} Whatever is playing, or is yet to, goes through this. */
  #fader;

  /**
   * @param {Visit} visit
   * @param {HTMLElement} screen
   */
  constructor(visit, screen) {
    let last = visit.state;
    let counted = visit.duets;
    visit.watch(() => {
      if (this.on) this.#play(soundsForDuets(counted, visit.duets));
      counted = visit.duets;
      const [before, after] = [last, visit.state];
      last = after;
      if (!this.on || before === after) return;
      // The screen sets its waits as it draws this same change.
      queueMicrotask(() => this.#play(soundsFor(before, after, waitsOf(screen))));
    });
  }

  /**
   * Browsers allow sound only if this is first called from a click or a key.
   * @param {boolean} on
   */
  turn(on) {
    this.on = on;
    if (!on) return this.#hush();
    this.#context ??= new AudioContext();
    this.#context.resume();
    this.#play([["chime", 0]]);
  }

  /**
   * Turns the sound on again after a reload, such as a change of language. The browser may first want a click or a key.
   * @param {(muted: boolean) => void} report Told whether it is still waiting for one.
   */
  restore(report) {
    const context = new AudioContext();
    this.on = true;
    this.#context = context;
    const tell = () => report(context.state !== "running");
    context.addEventListener("statechange", tell);
    tell();
    for (const event of ["click", "keydown"]) addEventListener(event, () => context.resume());
  }

  /**
   * New sounds take the place of the old, so a quick reveal cuts the drum roll short.
   * @param {Entry[]} entries
   */
  #play(entries) {
    const context = this.#context;
    if (!context || !entries.length) return;
    this.#hush();
    const fader = context.createGain();
    fader.connect(context.destination);
    this.#fader = fader;
    for (const [sound, seconds] of entries) SOUNDS[sound](fader, context.currentTime + seconds);
  }

  #hush() {
    this.#fader?.gain.setTargetAtTime(0, this.#fader.context.currentTime, FADE_SECONDS);
  }
}

/**
 * @param {HTMLElement} screen
 * @returns {Waits}
 */
function waitsOf(screen) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return { dealing: 0, suspense: 0 };
  const seconds = (/** @type {string} */ name) => {
    const time = getComputedStyle(screen).getPropertyValue(name);
    return Number.parseFloat(time) / (time.endsWith("ms") ? 1000 : 1);
  };
  return { dealing: seconds("--dealing"), suspense: seconds("--suspense") };
}
