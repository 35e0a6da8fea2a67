/** A person's call, given in three beats: colour, suit, rank. Timers do it, so reduced motion has them too. */

import { t } from "../../i18n/words.js";
import { split } from "../../lib/deck.js";
import { h } from "../../lib/dom.js";
import { suitShape } from "../../lib/suits.js";
import { live } from "../../show/live.js";

const BEAT_MS = 1_100;

/**
 * While the stage has `data-beat`, all else that tells the call is kept back. The reveal cuts it short.
 * @param {import("../../net/visit.js").Visit} visit
 * @param {HTMLElement} stage
 */
export function beats(visit, stage) {
  const line = h("p", { class: "beats", "aria-hidden": "true" });
  let { phase } = visit.state;
  let timer = 0;

  /** @param {Element[]} left */
  function give([next, ...left]) {
    clearTimeout(timer);
    if (!next) {
      line.replaceChildren();
      delete stage.dataset.beat;
      return;
    }
    line.append(next);
    stage.dataset.beat = `${line.children.length}`;
    timer = setTimeout(() => give(left), BEAT_MS);
  }

  return live(visit, line, () => {
    const { call, called_by, seats } = visit.state;
    if (visit.state.phase === phase) return;
    phase = visit.state.phase;
    const { rank, suit } = split(call ?? "");
    give([]);
    if (phase !== "called" || !suit || called_by === "house" || seats.magician?.bot) return;
    give([
      h("span", {}, t(`stage.beats.${"HD".includes(suit) ? "red" : "black"}`)),
      h("span", {}, suitShape(suit), t(`cards.suits.${suit}`)),
      h("strong", {}, "AJQK".includes(rank) ? t(`stage.beats.${rank}`) : rank),
    ]);
  });
}
