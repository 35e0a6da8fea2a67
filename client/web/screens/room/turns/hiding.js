/** Where the volunteer hides, their second step: which card of their hand stays hidden. */

import { cardButton } from "../../../cards/card.js";
import { t } from "../../../i18n/words.js";
import { h, put } from "../../../lib/dom.js";
import { button } from "../../../ui/controls.js";

/** @import {Visit} from "../../../net/visit.js" */

/**
 * @param {Visit} visit
 * @param {string[]} cards
 * @param {() => void} back
 */
export function hiding(visit, cards, back) {
  const { round } = visit.state;
  const { drafts } = visit;
  let hidden = "";
  const seal = button(
    t("move.pickOne"),
    () => visit.send({ type: "choose", round, cards, hidden }),
    "primary",
  );
  const buttons = cards.map((code) => cardButton(code, () => pick(code)));

  /** @param {string} code */
  function pick(code) {
    hidden = code;
    drafts.set("hidden", code);
    seal.disabled = !code;
    if (code) put(seal, t("move.confirm.hide", { card: code }));
    for (const [place, each] of buttons.entries())
      each.setAttribute("aria-pressed", `${cards[place] === code}`);
  }

  pick(cards.includes(drafts.get("hidden")) ? drafts.get("hidden") : "");
  return h(
    "div",
    { class: "stack hiding" },
    h("h2", { tabindex: -1 }, t("move.hideWhich")),
    h(
      "div",
      { class: "felt" },
      h("div", { class: "cards", role: "group", "aria-label": t("cards.hand") }, buttons),
    ),
    h("div", { class: "dock" }, button(t("move.stepBack"), back), seal),
  );
}
