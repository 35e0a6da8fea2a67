/** "Try it on me": the show's buttons for a visitor who is its whole audience. */

import { t } from "../../i18n/words.js";
import { address } from "../../lib/address.js";
import { h } from "../../lib/dom.js";
import { cueButton } from "../../show/cue-button.js";
import { live, liveParts } from "../../show/live.js";
import { moveOf, otherMoves } from "../../show/moves.js";

/** @import {Visit} from "../../net/visit.js" */

/**
 * @param {Visit} visit
 * @param {Element} holder
 */
export function mount(visit, holder) {
  const go = cueButton(visit, () => (visit.cue.button ? moveOf(visit, visit.cue.button) : { label: "" }));
  const dock = live(visit, h("div", { class: "dock demo-dock verdict" }, go), (element) => {
    element.hidden = !visit.cue.button;
  });
  const side = liveParts(visit, h("div", { class: "actions side verdict" }), () => [
    ...otherMoves(visit),
    visit.state.show?.scene === "curtain" && [
      "host",
      () => h("a", { class: "button primary", href: address("?host") }, t("solo.host")),
    ],
  ]);
  holder.append(dock, side);
}
