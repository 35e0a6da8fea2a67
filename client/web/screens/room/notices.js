/** Word of what someone else has done to this person's part, or to the round. */

import { phrase, t, worded } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { Drafts } from "../../lib/drafts.js";
import { liveParts } from "../../show/live.js";
import { signButton } from "../../ui/controls.js";

/** @import {Child, Keyed} from "../../lib/dom.js" */
/** @import {Visit} from "../../net/visit.js" */

/** A notice that has been in sight for this long goes when the show next moves on. */
const READING_MS = 8_000;

/**
 * The server repeats a notice in every view for a while, so the tab remembers which have been read.
 * @param {Visit} visit
 */
export function notices(visit) {
  const read = new Drafts("notices", visit.welcome.member);
  /** @type {Map<string, number>} */
  const shownAt = new Map();
  let moment = "";

  /** @param {string} id */
  function dismiss(id) {
    read.set(id, true);
    visit.changed();
  }

  return liveParts(visit, h("div", { class: "notices", role: "log" }), () => {
    const { round, phase, show } = visit.state;
    const now = `${round} ${phase} ${show?.step}`;
    if (now !== moment)
      for (const [id, since] of shownAt) if (performance.now() - since > READING_MS) read.set(id, true);
    moment = now;
    return all(visit)
      .filter(([id]) => !read.get(id))
      .map(([id, words]) => {
        if (!document.hidden && !shownAt.has(id)) shownAt.set(id, performance.now());
        return /** @type {Keyed} */ ([id, () => notice(h("p", {}, words()), () => dismiss(id))]);
      });
  });
}

/**
 * @param {Visit} visit
 * @returns {[id: string, words: () => Child][]}
 */
function all({ state, welcome }) {
  const { name, namesake, member } = welcome;
  /** @type {[string, () => Child][]} */
  const told = state.notices
    .filter(({ by }) => by !== member)
    // It says who is about to call, which is no news once they have.
    .filter(
      ({ code, round }) => code !== "nobody_guessed" || (round === state.round && state.phase === "guessing"),
    )
    .map((each) => [`${each.id}`, () => worded(each, each.text)]);
  if (namesake)
    told.unshift(["namesake", () => phrase("show.namesake", { name, label: `${name} (${namesake})` })]);
  return told;
}

/**
 * @param {Element} content
 * @param {() => void} dismiss
 */
export function notice(content, dismiss) {
  return h("div", {}, content, signButton("×", t("show.dismiss"), dismiss));
}
