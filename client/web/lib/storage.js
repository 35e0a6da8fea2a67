/** What the browser keeps for the page. Where storage is blocked, full or damaged, the page does without. */

import { ROOT } from "./address.js";

/** @typedef {"localStorage" | "sessionStorage"} Area The whole browser's, or this tab's. */

/** Holds the format's version, and the path, since two servers may share an origin. */
const PREFIX = `fifthcard/1${ROOT.pathname}`;

/**
 * @param {Area} area
 * @param {string} key
 * @returns {unknown} Null if there is nothing readable.
 */
export function recall(area, key) {
  try {
    return JSON.parse(window[area].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {unknown} value Null removes the key.
 */
export function store(area, key, value) {
  try {
    if (value === null) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The value lasts as long as the page does.
  }
}

/** Whether what this tab stores will be there after a reload. */
export function canStore() {
  store("sessionStorage", "probe", true);
  const kept = recall("sessionStorage", "probe") === true;
  store("sessionStorage", "probe", null);
  return kept;
}
