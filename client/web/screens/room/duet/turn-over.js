/** The end of a duet's hand: the call beside the hidden card, which turns over, and after a miss the slip. */

import { card } from "../../../cards/card.js";
import { t } from "../../../i18n/words.js";
import { h } from "../../../lib/dom.js";
import { mystery, sparks } from "../../../show/props.js";
import { callSlip, laid } from "../../../show/table.js";
import { button } from "../../../ui/controls.js";
import { diagnosis } from "../coaching.js";

/**
 * @param {import("../../../net/visit.js").Visit} visit
 * @param {import("../../../lib/protocol.js").Duet} duet
 */
export function turnOver(visit, { last, diagnosis: why, phase }) {
  const { row, down, hidden, call, correct } = /** @type {NonNullable<typeof last>} */ (last);
  const goOn = () => {
    visit.drafts.set("turned", `${row}`);
    visit.changed();
  };
  const back = mystery();
  back.setAttribute("aria-hidden", "true");
  const turning = h("div", { class: "turning" }, back, card(hidden));
  const finale = h(
    "div",
    { class: "finale" },
    callSlip(call, t("duet.call")),
    h("div", { class: `hidden-card turned ${correct ? "hit" : "miss"}` }, turning),
    correct && sparks(),
  );
  const faces = row.map((code) => (down.includes(code) ? null : code));
  const words = correct ? t("duet.hit") : t("duet.miss");
  const heading = h("h1", { class: "verdict", tabindex: -1 }, words);
  requestAnimationFrame(() => heading.focus({ preventScroll: true }));
  return h(
    "div",
    { class: "turn-over stack" },
    heading,
    h("div", { class: "felt table" }, laid(faces, t("cards.row"), "row"), finale),
    why && diagnosis(why),
    h("div", { class: "dock" }, button(phase === "done" ? t("duet.bow") : t("duet.next"), goOn, "primary")),
  );
}
