/** A performer's hints, a step at a time. They go to the one who asked, and to nobody else. */

import { workingStep } from "../../cards/pictures.js";
import { h, put } from "../../lib/dom.js";
import { MOVES } from "../../strings/show.js";
import { button } from "../../ui/controls.js";
import { openSheet } from "../../ui/sheet.js";

/** @import {Visit} from "../../net/visit.js" */

export const LAST_STEP = 3;

/** @param {Visit} visit */
export function hintButton(visit) {
  const { round, you } = visit.state;
  const onReceipt = you.role === "magician";
  const steps = h("div", { class: "stack hints", "aria-live": "polite" });
  const more = button(MOVES.hintSteps[0], ask, "primary next-hint");
  const holder = h("div", {}, button(MOVES.hint, open));

  async function open() {
    openSheet(MOVES.hint, [onReceipt && h("p", { class: "note" }, MOVES.hintWarning), steps, more], holder);
    if (!onReceipt && !steps.children.length) await ask();
  }

  async function ask() {
    const step = steps.children.length + 1;
    const { hint } = await visit.send({ type: "hint", round, step });
    if (!hint || steps.children.length >= step) return;
    const working = workingStep(hint);
    steps.append(working);
    working.scrollIntoView({ block: "nearest" });
    if (step === LAST_STEP) more.hidden = true;
    else put(more, MOVES.hintSteps[step]);
  }

  return holder;
}
