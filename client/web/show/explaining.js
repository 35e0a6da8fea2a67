/** The round's working on every screen, and the crew's controls for it. */

import { workingStep } from "../cards/pictures.js";
import { prepareWords, t } from "../i18n/words.js";
import { address, ON_STAGE } from "../lib/address.js";
import { h, put } from "../lib/dom.js";
import { actions, button } from "../ui/controls.js";
import { confirmed } from "../ui/sheet.js";
import { live, liveParts } from "./live.js";

/** @import {Visit} from "../net/visit.js" */

/** Three steps are the assistant's, and three the magician's. */
export const LAST_STEP = 6;

/** @param {Visit} visit */
export function explanation(visit) {
  return liveParts(visit, h("div", { class: "explanation", "aria-live": "polite" }), () => {
    const step = visit.state.explanation;
    const ending = visit.state.show?.scene === "secret" && visit.state.show.part === LAST_STEP;
    return [step && [step.text, () => onceWorded(step)], ending && !ON_STAGE && ["why", whyLink]];
  });
}

/** It opens a new tab, so that a guest stays seated for the next act. */
function whyLink() {
  const link = h(
    "a",
    { class: "button", href: address("why"), target: "_blank", rel: "noopener" },
    t("play.why"),
  );
  return actions(link);
}

/**
 * A step with its pictures, such as a clue. It is empty until its words have come.
 * @param {import("../lib/protocol.js").Explanation} step
 */
export function onceWorded(step) {
  const holder = h("div");
  prepareWords(step).then(() => put(holder, workingStep(step)));
  return holder;
}

/** @param {Visit} visit */
export function explainButton(visit) {
  return button(
    t("move.explain"),
    async () => (await confirmed("move.explainQuestion")) && explain(visit, 1),
    "quiet",
  );
}

/** @param {Visit} visit */
export function explainControls(visit) {
  const step = () => visit.state.explanation?.overall ?? 0;
  const back = button(t("move.stepBack"), () => explain(visit, step() - 1));
  const next = button("", () => explain(visit, (step() + 1) % (LAST_STEP + 1)), "primary");
  return live(visit, actions(back, next), () => {
    next.textContent = step() < LAST_STEP ? t("move.stepOn") : t("move.takeDown");
  });
}

/**
 * @param {Visit} visit
 * @param {number} step
 */
function explain(visit, step) {
  return visit.send({ type: "explain", round: visit.state.round, step });
}
