/** Pages that say what happened, and what to do. */

import { fill } from "../i18n/phrase.js";
import { address } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { ENTRANCE, NOTICES } from "../strings/entrance.js";
import { button, problem } from "../ui/controls.js";
import { showFoyer } from "./foyer.js";

/** @import {Refusal} from "../net/connection.js" */

/**
 * @param {Refusal} refusal
 * @param {string} room
 * @param {() => unknown} [takeBack] Resumes a seat that another tab has taken.
 */
export function showNotice({ code, message }, room, takeBack) {
  const notice = NOTICES[code];
  const { title, advice, again } = notice ?? NOTICES.other;
  const reclaim = code === "replaced" && takeBack;
  showFoyer(
    title,
    h("p", {}, notice ? fill(advice, { room }) : message),
    reclaim && button(ENTRANCE.takeBack, reclaim, "primary"),
    again && button(again, () => location.reload(), reclaim ? "" : "primary"),
    h("a", { class: again ? "button quiet" : "button primary", href: address("") }, ENTRANCE.home),
  );
}

/** Shows that a seat is being looked for. Returns the place to say that the server cannot be reached. */
export function showWaiting() {
  const delay = problem();
  showFoyer(ENTRANCE.findingSeat, delay);
  return delay;
}
