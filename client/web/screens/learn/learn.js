/** The page at `learn`, with the lesson and the crib sheet, and at `practice`, with all that comes after. */

import { getParameter } from "../../lib/navigation.js";
import { cribSheet } from "./crib.js";
import { drills } from "./drills.js";
import { mountPart } from "./frame.js";
import { lesson } from "./lesson.js";
import { waysToPerform } from "./perform.js";
import { soundCheck } from "./sound-check.js";

/**
 * @param {HTMLElement} root
 * @param {"learn" | "practice"} page
 */
export function mount(root, page) {
  const part = getParameter("part");
  if (page === "learn")
    return part === "crib" ? mountPart(root, part, cribSheet) : mountPart(root, "lesson", lesson);
  if (part === "perform") return mountPart(root, part, waysToPerform);
  return part === "sound-check" ? mountPart(root, part, soundCheck) : mountPart(root, "drills", drills);
}
