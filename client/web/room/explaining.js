/** The round's working on every screen, and the crew's controls for it. */

import { workingStep } from "../cards/pictures.js";
import { h } from "../lib/dom.js";
import { MOVES } from "../strings/show.js";
import { button } from "../ui/controls.js";
import { confirmed } from "../ui/sheet.js";
import { live, liveParts } from "./live.js";
import { LAST_STEP } from "./turns/hints.js";

/** @import {Visit} from "../net/visit.js" */

/** @param {Visit} visit */
export function explanation(visit) {
  return liveParts(visit, h("div", { class: "explanation", "aria-live": "polite" }), () => {
    const step = visit.state.explanation;
    return [step && [step.text, () => workingStep(step)]];
  });
}

/** @param {Visit} visit */
export function explainButton(visit) {
  return button(
    MOVES.explain,
    async () => (await confirmed(MOVES.explainQuestion)) && explain(visit, 1),
    "quiet",
  );
}

/** @param {Visit} visit */
export function explainControls(visit) {
  const step = () => visit.state.explanation?.step ?? 0;
  const back = button(MOVES.stepBack, () => explain(visit, step() - 1));
  const next = button("", () => explain(visit, (step() + 1) % (LAST_STEP + 1)), "primary");
  return live(visit, h("div", { class: "actions" }, back, next), () => {
    next.textContent = step() < LAST_STEP ? MOVES.stepOn : MOVES.takeDown;
  });
}

/**
 * @param {Visit} visit
 * @param {number} step
 */
function explain(visit, step) {
  return visit.send({ type: "explain", round: visit.state.round, step });
}
