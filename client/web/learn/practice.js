/** The page at `practice`: the drills, or the sound check. */

import { drills } from "./drills.js";
import { mountPart, recall } from "./frame.js";
import { soundCheck } from "./sound-check.js";

/** @param {HTMLElement} root */
export function mount(root) {
  if (recall("part") === "sound-check") return mountPart(root, "sound-check", soundCheck);
  return mountPart(root, "drills", drills);
}
