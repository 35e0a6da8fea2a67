/** Times a question. It runs only while the page is in view, so a visit to the crib costs nothing. */

/** @import {Drafts} from "../../lib/drafts.js" */

/** @type {{drafts: Drafts, since: number | null} | undefined} One question is timed at a time. */
let timing;

/**
 * Starts, or goes on from the time in the question's drafts.
 * @param {Drafts} drafts
 * @returns {() => number} The seconds so far.
 */
export function stopwatch(drafts) {
  lap(false);
  timing = { drafts, since: document.hidden ? null : performance.now() };
  document.addEventListener("visibilitychange", follow);
  window.addEventListener("pageshow", follow);
  window.addEventListener("pagehide", pause);
  return () => {
    follow();
    return (drafts.get("spent") ?? 0) / 1000;
  };
}

function follow() {
  lap(!document.hidden);
}

function pause() {
  lap(false);
}

/** @param {boolean} running Whether the next stretch counts. */
function lap(running) {
  if (!timing) return;
  const { drafts, since } = timing;
  const now = performance.now();
  if (since !== null) drafts.set("spent", (drafts.get("spent") ?? 0) + now - since);
  timing.since = running ? now : null;
}
