/** An assistant whose row is refused twice may be using a code that the server does not know. */

import { t } from "../../../i18n/words.js";
import { h } from "../../../lib/dom.js";
import { changeAct } from "../../../lib/own-act.js";
import { ownMethod } from "../../../lib/own-code.js";
import { Refusal } from "../../../net/refusal.js";
import { actions, button } from "../../../ui/controls.js";
import { confirmed } from "../../../ui/sheet.js";

const REFUSALS_BEFORE_OFFER = 2;

/**
 * The offer of `own`, and `count`, which is given each refusal. The server says whether this room could play it.
 * @param {import("../../../net/visit.js").Visit} visit
 */
export function ownOffer(visit) {
  const { drafts } = visit;
  const { round, settings } = visit.state;

  async function change() {
    if (!(await confirmed("move.ownOffer"))) return;
    const method = ownMethod({ hand: `${settings.hand_size}`, down: settings.face_down });
    await visit.send({ type: "cancel", round });
    await visit.send({ type: "configure", method });
    changeAct({ method: visit.state.method ?? "" });
  }

  const element = actions(
    visit.can("configure")
      ? button(t("move.ownOffer.label"), change)
      : h("p", { class: "note" }, t("move.ownOffer.askHost")),
  );
  const show = () => {
    element.hidden = (drafts.get("refusals") ?? 0) < REFUSALS_BEFORE_OFFER;
  };

  /** @param {unknown} error */
  function count(error) {
    if (error instanceof Refusal && error.details.offer)
      drafts.set("refusals", (drafts.get("refusals") ?? 0) + 1);
    show();
    throw error;
  }

  show();
  return { element, count };
}
