/** The page at `learn`: the lesson, or the crib sheet. */

import { cribSheet } from "./crib.js";
import { mountPart, recall } from "./frame.js";
import { lesson } from "./lesson.js";

/** @param {HTMLElement} root */
export function mount(root) {
  return recall("part") === "crib" ? mountPart(root, "crib", cribSheet) : mountPart(root, "lesson", lesson);
}
