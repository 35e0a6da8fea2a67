/** A performer's hints, a step at a time. They go to the one who asked, and to nobody else. */

import { workingStep } from "../../../cards/pictures.js";
import { prepareWords, t } from "../../../i18n/words.js";
import { h, put } from "../../../lib/dom.js";
import { openCrib } from "../../../show/guided.js";
import { actions, button } from "../../../ui/controls.js";
import { openSheet } from "../../../ui/sheet.js";

/** @import {Explanation} from "../../../lib/protocol.js" */
/** @import {Visit} from "../../../net/visit.js" */

const LAST_STEP = 3;

/**
 * Someone who asks for a hint may want more than one.
 * @param {Visit} visit
 */
function otherHelp(visit) {
  const { method, you } = visit.state;
  const takeGuide = () => visit.send({ type: "guide", level: "guide" });
  return actions(
    method && button(t("play.crib"), () => openCrib(method), "quiet"),
    you.guide !== "guide" && button(t("move.aid.guide"), takeGuide, "quiet"),
  );
}

/** @param {Visit} visit */
export function hintButton(visit) {
  const { round, you } = visit.state;
  const { drafts } = visit;
  /** @type {Explanation[]} The steps that have been taken, which a reload does not take away. */
  const taken = drafts.get("hints") ?? [];
  const onReceipt = you.role === "magician";
  const steps = h("div", { class: "stack hints", "aria-live": "polite" });
  const more = button(t("move.hintSteps.1"), ask, "primary next-hint");
  const holder = h("div", {}, button(t("move.hint"), open));

  async function open() {
    openSheet(
      t("move.hint"),
      [onReceipt && h("p", { class: "note" }, t("move.hintWarning")), steps, more, otherHelp(visit)],
      holder,
    );
    for (const [place, hint] of taken.entries()) await show(hint, place + 1);
    if (!onReceipt && !taken.length) await ask();
  }

  async function ask() {
    const step = taken.length + 1;
    const { hint } = await visit.send({ type: "hint", round, step });
    if (!hint) return;
    taken[step - 1] = hint;
    drafts.set("hints", taken);
    await show(hint, step);
  }

  /**
   * @param {Explanation} hint
   * @param {number} step
   */
  async function show(hint, step) {
    await prepareWords(hint);
    if (steps.children.length >= step) return;
    const working = workingStep(hint);
    steps.append(working);
    working.scrollIntoView({ block: "nearest" });
    if (step === LAST_STEP) more.hidden = true;
    else put(more, t(`move.hintSteps.${step + 1}`));
  }

  return holder;
}
