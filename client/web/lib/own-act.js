/** What a pair have made their own, which this browser keeps for their next show. */

import { recall, store } from "./storage.js";

/**
 * @typedef {object} OwnAct
 * @property {string} title For the stage.
 * @property {string} method A form of `own`, if they perform in one.
 * @property {Record<string, string>} lines By the keys of the lines that they replace.
 */

/** @type {OwnAct | undefined} Where storage is blocked, it lasts as long as the page does. */
let known;

/** @returns {OwnAct} */
export function ownAct() {
  const { title, method, lines } = Object(recall("localStorage", "act") ?? known);
  const text = (/** @type {unknown} */ value) => (typeof value === "string" ? value : "");
  const kept = Object.entries(Object(lines)).filter(([, line]) => text(line).trim());
  return { title: text(title), method: text(method), lines: Object.fromEntries(kept) };
}

/** @param {Partial<OwnAct>} change */
export function changeAct(change) {
  known = { ...ownAct(), ...change };
  store("localStorage", "act", known);
}
