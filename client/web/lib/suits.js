/** The suits. They are shapes, since phones turn glyphs into emoji. */

import { svg } from "./dom.js";

/** @type {Record<string, string>} */
const SUITS = {
  C: "M-2.7-1.5A4.9 4.9 0 1 1 2.7-1.5A4.9 4.9 0 1 1 .9 4Q1.2 9 4 10.5H-4Q-1.2 9-.9 4A4.9 4.9 0 1 1-2.7-1.5Z",
  D: "M0-11Q3.6-5 8.6 0Q3.6 5 0 11Q-3.6 5-8.6 0Q-3.6-5 0-11Z",
  H: "M0 10.5C-3 5-10 1-10-4.5C-10-11-1.5-11.5 0-5C1.5-11.5 10-11 10-4.5C10 1 3 5 0 10.5Z",
  S: "M0-11C3-6 9.5-3 9.5 2.5C9.5 7.5 3 8.5 1 4.5Q1.3 9 4 10.5H-4Q-1.3 9-1 4.5C-3 8.5-9.5 7.5-9.5 2.5C-9.5-3-3-6 0-11Z",
};

/**
 * A suit's shape alone, to go in a line of text.
 * @param {string} suit
 */
export function suitShape(suit) {
  return svg("svg", { viewBox: "-11 -11 22 22", "aria-hidden": "true" }, pip(suit, 0, 0, 1));
}

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} scale Negative for a pip that stands on its head.
 */
export function pip(suit, x, y, scale) {
  return svg("path", { d: SUITS[suit], transform: `translate(${x} ${y}) scale(${scale})` });
}
