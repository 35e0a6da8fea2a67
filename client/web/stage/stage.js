/** The screen to share. It is sent nothing that the magician may not see, and names seated people only. */

import { t } from "../i18n/words.js";
import { h } from "../lib/dom.js";
import { prefer, preferences } from "../lib/preferences.js";
import { cast } from "../room/cast.js";
import { cue } from "../room/cue.js";
import { explanation } from "../room/explaining.js";
import { applause, headCount } from "../room/house.js";
import { invitationLink, ticket } from "../room/invite.js";
import { liveParts } from "../room/live.js";
import { connectionNote, markMoment } from "../room/moment.js";
import { table, tally } from "../room/table.js";
import { showScreen, toggle } from "../ui/controls.js";

/** @import {Keyed} from "../lib/dom.js" */
/** @import {Visit} from "../net/visit.js" */

/** @param {Visit} visit */
export function showStage(visit) {
  const main = h(
    "main",
    {},
    cue(visit),
    liveParts(visit, h("div", { class: "scene" }), () => [scene(visit)]),
  );
  const corner = liveParts(visit, h("div", { class: "corner" }), () => {
    const result = tally(visit);
    return [
      result ? [`tally ${visit.state.round}`, () => result] : ["count", () => headCount(visit)],
      visit.state.phase === "lobby" && ["switch", () => codeSwitch(visit)],
    ];
  });
  const footer = h("footer", {}, h("p", { class: "marquee" }, t("entrance.product")), cast(visit), corner);
  const stage = h("div", { class: "stage" }, connectionNote(visit), main, footer, applause(visit));
  showScreen(t("show.roles.stage"), markMoment(visit, stage));
}

/**
 * @param {Visit} visit
 * @returns {Keyed}
 */
function scene(visit) {
  const { phase, round, room } = visit.state;
  const link = invitationLink(visit);
  if (visit.state.explanation) return ["explanation", () => explanation(visit)];
  if (phase !== "lobby") return [`table ${round}`, () => table(visit)];
  if (preferences.hideCode) return ["table", () => table(visit)];
  return [link, () => ticket(room, link, link.replace(/^https?:\/\//, ""))];
}

/** @param {Visit} visit */
function codeSwitch(visit) {
  /** @param {boolean} on */
  const hide = (on) => {
    prefer("hideCode", on);
    visit.changed();
  };
  return toggle("invite.hide", () => ({ on: preferences.hideCode }), hide).element;
}
