/** Each person's own switches, kept on their device. */

import { recall, store } from "./storage.js";

export const preferences = { fourColour: false, patter: true, hideCode: false };
Object.assign(preferences, recall("localStorage", "preferences"));

/**
 * @param {keyof typeof preferences} name
 * @param {boolean} on
 */
export function prefer(name, on) {
  preferences[name] = on;
  store("localStorage", "preferences", preferences);
  paintDeck();
}

export function paintDeck() {
  document.documentElement.classList.toggle("four-colour", preferences.fourColour);
}
