/** A performer's hints, a step at a time. They go to the one who asked, and to nobody else. */

import { workingStep } from "../../cards/pictures.js";
import { prepareWords, t } from "../../i18n/words.js";
import { h, put } from "../../lib/dom.js";
import { button } from "../../ui/controls.js";
import { openSheet } from "../../ui/sheet.js";

/** @import {Visit} from "../../net/visit.js" */

export const LAST_STEP = 3;

/** @param {Visit} visit */
export function hintButton(visit) {
  const { round, you } = visit.state;
  const onReceipt = you.role === "magician";
  const steps = h("div", { class: "stack hints", "aria-live": "polite" });
  const more = button(t("move.hintSteps.1"), ask, "primary next-hint");
  const holder = h("div", {}, button(t("move.hint"), open));

  async function open() {
    openSheet(
      t("move.hint"),
      [onReceipt && h("p", { class: "note" }, t("move.hintWarning")), steps, more],
      holder,
    );
    if (!onReceipt && !steps.children.length) await ask();
  }

  async function ask() {
    const step = steps.children.length + 1;
    const { hint } = await visit.send({ type: "hint", round, step });
    if (hint) await prepareWords(hint);
    if (!hint || steps.children.length >= step) return;
    const working = workingStep(hint);
    steps.append(working);
    working.scrollIntoView({ block: "nearest" });
    if (step === LAST_STEP) more.hidden = true;
    else put(more, t(`move.hintSteps.${step + 1}`));
  }

  return holder;
}
