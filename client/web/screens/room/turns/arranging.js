/** The assistant's turn: lay out the row and send it. A wrong one is explained here, and nowhere else. */

import { arranger } from "../../../cards/arranger.js";
import { t } from "../../../i18n/words.js";
import { h } from "../../../lib/dom.js";
import { form } from "../../../ui/controls.js";
import { hintButton } from "./hints.js";

/** @import {Visit} from "../../../net/visit.js" */

/** @param {Visit} visit */
export function arranging(visit) {
  const { round, hand, hidden, settings } = visit.state;
  /** @type {{cards: string[], down: string[]} | null} */
  let row = null;
  const send = h("button", { class: "primary", disabled: true }, t("move.show"));
  const cards = arranger({
    hand: hand ?? [],
    hidden,
    faceDown: !!settings.face_down,
    drafts: visit.drafts,
    onChange: (laid) => {
      row = laid;
      send.disabled = !row;
    },
  });
  const show = () => row && visit.send({ type: "show", round, ...row });
  const scene = form(show, cards);
  scene.append(h("div", { class: "dock" }, hintButton(visit), send));
  return scene;
}
