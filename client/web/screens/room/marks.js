/** A puzzle's evidence, on which a guest rings the cards that they suspect. The marks last as long as the puzzle. */

import { cardButton } from "../../cards/card.js";
import { t } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { Drafts } from "../../lib/drafts.js";

export { changes } from "../../show/changes.js";

/** @param {import("../../net/visit.js").Visit} visit */
export function markable({ state, seat }) {
  const drafts = new Drafts("marks", `${state.room} ${state.round}`, seat);

  /**
   * @param {string} code
   * @param {number} line
   */
  function mark(code, line) {
    const name = `${line} ${code}`;
    const show = () => button.setAttribute("aria-pressed", `${!!drafts.get(name)}`);
    const toggle = () => {
      drafts.set(name, !drafts.get(name) || undefined);
      show();
    };
    const button = cardButton(code, toggle, { compact: true });
    show();
    return button;
  }

  const lines = state.show?.evidence?.map(({ row, hidden }, line) => {
    const cards = row.map((code) => code && mark(code, line));
    const label = t("puzzle.row", { hidden });
    const props = { class: "exhibit", role: "group", "aria-label": label };
    return h("li", {}, h("div", props, cards, h("i"), mark(hidden, line)));
  });
  return h(
    "div",
    { class: "markable" },
    h("p", { class: "caption" }, t("puzzle.mark")),
    h("ol", { class: "evidence", "aria-label": t("game.evidence") }, lines),
  );
}
