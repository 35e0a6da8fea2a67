/** "Try it on me": the show's buttons for a visitor who is its whole audience. */

import { t } from "../../i18n/words.js";
import { address } from "../../lib/address.js";
import { h } from "../../lib/dom.js";
import { cueButton } from "../../show/cue-button.js";
import { live, liveParts } from "../../show/live.js";
import { isAsked } from "../../show/moment.js";
import { goToFirstRound, moveOf, otherMoves } from "../../show/moves.js";
import { button } from "../../ui/controls.js";

/** @import {Visit} from "../../net/visit.js" */

/**
 * @param {Visit} visit
 * @param {Element} holder
 */
export function mount(visit, holder) {
  const go = cueButton(visit, () => nextMove(visit));
  const dock = live(visit, h("div", { class: "dock demo-dock verdict" }, go), (element) => {
    element.hidden = !visit.cue.button;
  });
  const side = liveParts(visit, h("div", { class: "actions side verdict" }), () => [
    ...otherMoves(visit),
    visit.state.show?.scene === "curtain" &&
      visit.state.show.puzzle && ["again", () => button(t("solo.another"), () => again(visit), "primary")],
    visit.state.show?.scene === "curtain" && [
      "host",
      () =>
        h(
          "a",
          { class: visit.state.show?.puzzle ? "button" : "button primary", href: address("?host") },
          t("solo.host"),
        ),
    ],
  ]);
  holder.append(dock, side);
}

/**
 * The way on from a question leads through its explanation.
 * @param {Visit} visit
 * @returns {import("../../show/moves.js").Move}
 */
function nextMove(visit) {
  if (!isAsked(visit)) return visit.cue.button ? moveOf(visit, visit.cue.button) : { label: "" };
  const make = () => {
    visit.drafts.set(`quiz ${visit.state.show?.step}`, { slip: null, solved: false });
    visit.changed();
  };
  return { label: t("solo.giveUp"), make, hasty: true };
}

/**
 * A fresh puzzle, past its doors and its title.
 * @param {Visit} visit
 */
async function again(visit) {
  await visit.send({ type: "configure", programme: "puzzle" });
  await goToFirstRound(visit);
}
