/** The build-up. Every card that it could be circles the hidden one, and they fall away as the magician closes in. */

import { card, cardLine } from "../../cards/card.js";
import { t } from "../../i18n/words.js";
import { DECKS, split } from "../../lib/deck.js";
import { h, put, styled } from "../../lib/dom.js";
import { rankOf } from "../../routine/routine.js";
import { mystery, sparks } from "../../show/props.js";
import { actions, button, showScreen } from "../../ui/controls.js";

/** @import {Faces} from "../../routine/routine.js" */

const BEAT_MS = 1_500;
/** With nothing moving, a line needs only the time to read it. */
const STILL_BEAT_MS = 800;
const GOLDEN_TURN = (3 - Math.sqrt(5)) / 2;
/** A prime that does not divide the number of cards, so stepping by it mixes the suits and misses none. */
const STRIDE = 29;

/** @type {((code: string) => string)[]} What the magician senses of a card, in turn, as the key of a line. */
const SENSES = [
  () => "phone.sense.think",
  (code) => ("HD".includes(split(code).suit) ? "phone.sense.red" : "phone.sense.black"),
  (code) => `phone.sense.suit.${split(code).suit}`,
  (code) => `phone.sense.size.${["low", "high", "court"][Math.floor((rankOf(code) - 1) / 5)]}`,
];

/**
 * @param {Faces} row
 * @param {string} hidden
 * @param {{again: () => void, missed: () => void}} ways What the friend can do afterwards.
 */
export async function reveal(row, hidden, { again, missed }) {
  const suspects = DECKS.standard.flat().filter((code) => !row.includes(code));
  const circling = suspects.map((code, at) => inOrbit(code, at, suspects.length));
  const back = mystery();
  const turning = h("div", { class: "turning" }, back);
  const centre = h("div", { class: "hidden-card" }, turning);
  const orbit = h("div", { class: "orbit" }, h("div", { "aria-hidden": "true" }, circling), centre);
  const line = h("h1", { tabindex: -1, "aria-live": "polite" });
  const after = h("div", { class: "phone-after stack" });
  const screen = h("main", { class: "phone seance" }, cardLine(row, t("cards.row")), orbit, line, after);
  const say = (/** @type {string} */ words) => put(line, h("span", {}, words));
  showScreen(t("phone.title"), screen);
  window.scrollTo(0, 0);
  line.focus({ preventScroll: true });

  for (const sense of SENSES) {
    say(t(sense(hidden)));
    for (const [at, code] of suspects.entries())
      if (sense(code) !== sense(hidden)) circling[at].classList.add("fallen");
    await beat();
  }

  say(t("phone.sense.last"));
  screen.classList.add("closing");
  centre.classList.add("turned", "hit");
  back.setAttribute("aria-hidden", "true");
  turning.append(card(hidden));
  orbit.append(sparks());
  await beat();

  say(t("phone.named", { card: hidden }));
  screen.classList.add("named");
  put(
    after,
    h("p", {}, t("phone.pocket")),
    actions(button(t("phone.again"), again), button(t("phone.notMine"), missed, "quiet")),
  );
}

/**
 * The cards are spread like the seeds of a sunflower.
 * @param {string} code
 * @param {number} at
 * @param {number} count
 */
function inOrbit(code, at, count) {
  const seed = (at * STRIDE) % count;
  const [reach, turn] = [Math.sqrt(0.3 + (0.7 * seed) / count), (seed * GOLDEN_TURN) % 1];
  return styled(h("span", { class: "orbiter" }, card(code, { compact: true })), { reach, turn });
}

function beat() {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return new Promise((resolve) => setTimeout(resolve, still ? STILL_BEAT_MS : BEAT_MS));
}
