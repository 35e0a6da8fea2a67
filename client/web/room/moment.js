/** What every screen in a room shows of the moment: how far the round has got, and whether the line is up. */

import { t } from "../i18n/words.js";
import { h, styled } from "../lib/dom.js";
import { live, liveText } from "./live.js";

/** @import {Visit} from "../net/visit.js" */

const DEAL_MS = 2_400;

/**
 * Tells the stylesheet what moment of the round it is, and how long a quick call must wait for the deal to end.
 * @param {Visit} visit
 * @param {HTMLElement} screen
 */
export function markMoment(visit, screen) {
  let dealtAt = 0;
  return live(visit, screen, () => {
    const moment = visit.state.explanation ? "explaining" : visit.state.phase;
    if (moment === screen.dataset.moment) return;
    if (moment === "guessing") dealtAt = performance.now() + DEAL_MS;
    if (moment !== "revealed") styled(screen, { dealing: `${Math.max(0, dealtAt - performance.now())}ms` });
    screen.dataset.moment = moment;
  });
}

/** @param {Visit} visit */
export function connectionNote(visit) {
  return liveText(
    visit,
    h("p", { class: "reconnecting", role: "status" }),
    () => !visit.online && t("show.reconnecting"),
  );
}
