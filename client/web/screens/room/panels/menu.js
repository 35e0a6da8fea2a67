/** Everyone's menu: invitations, earlier rounds, their seat and their own switches. */

import { languageSwitch } from "../../../i18n/switch.js";
import { has, t } from "../../../i18n/words.js";
import { h } from "../../../lib/dom.js";
import { prefer, preferences } from "../../../lib/preferences.js";
import { PERFORMERS } from "../../../show/cast.js";
import { openCrib } from "../../../show/guided.js";
import { invitationLink, invitations, linkBox, reach } from "../../../show/invite.js";
import { live, liveParts } from "../../../show/live.js";
import { actions, button, toggle } from "../../../ui/controls.js";
import { loadPart } from "../../../ui/parts.js";
import { confirmed, describedButton, openSheet, section } from "../../../ui/sheet.js";
import { openCheck } from "./receipt.js";
import { openTranscript } from "./transcript.js";

/** @import {Keyed} from "../../../lib/dom.js" */
/** @import {Visit} from "../../../net/visit.js" */

/**
 * @param {Visit} visit
 * @param {string} name
 */
export function openMenu(visit, name) {
  const sent = visit.transcript.round > 0;
  openSheet(t("show.menu"), [
    h(
      "div",
      { class: "stack tight" },
      !visit.alone && button(t("menu.invite"), () => openSheet(t("menu.invite"), [invitations(visit, true)])),
      button(t("menu.history"), async () =>
        (await loadPart("main", import("./history.js"))).openHistory(visit),
      ),
      !!visit.state.seal && button(t("move.check"), () => openCheck(visit)),
      sent && button(t("move.sent"), () => openTranscript(visit.transcript)),
    ),
    visit.can("guide") && help(visit),
    section(
      t("menu.device"),
      languageSwitch(),
      preference(visit, "fourColour", "menu.fourColour"),
      visit.performing && preference(visit, "patter", "menu.patter"),
    ),
    section(
      t("menu.seat"),
      liveParts(visit, h("div", { class: "stack tight" }), () => seatChanges(visit)),
      describedButton("menu.move", () => openMove(visit, name)),
      describedButton("menu.leave", () => leave(visit), "danger"),
    ),
  ]);
}

/**
 * A performer's crib, and how much help they want on their turn.
 * @param {Visit} visit
 */
function help(visit) {
  const levels = /** @type {const} */ (["guide", "crib", "off"]).map((level) =>
    live(
      visit,
      button(t(`menu.help.${level}`), () => visit.send({ type: "guide", level })),
      (each) => each.setAttribute("aria-pressed", `${visit.state.you.guide === level}`),
    ),
  );
  const { method } = visit.state;
  return section(
    t("menu.help.title"),
    actions(levels),
    method && button(t("play.crib"), () => openCrib(method)),
  );
}

/**
 * @param {Visit} visit
 * @param {"fourColour" | "patter"} name
 * @param {string} words
 */
function preference(visit, name, words) {
  /** @param {boolean} on */
  const write = (on) => {
    prefer(name, on);
    visit.changed();
  };
  return toggle(words, () => ({ on: preferences[name] }), write).element;
}

/**
 * @param {Visit} visit
 * @returns {(Keyed | false)[]}
 */
function seatChanges(visit) {
  const wait = visit.state.takeover_in;
  return [
    .../** @type {const} */ ([...PERFORMERS, "audience"]).map(
      (role) =>
        visit.offered("sit", role) &&
        /** @type {const} */ ([
          role,
          () => button(t(`move.sit.${role}`), () => visit.send({ type: "sit", role })),
        ]),
    ),
    typeof wait === "number" && [`host ${wait}`, () => takeOverButton(visit, wait)],
  ];
}

/**
 * @param {Visit} visit
 * @param {number} minutes Until it will work.
 */
function takeOverButton(visit, minutes) {
  const offer = button(t("menu.takeOver.label"), () => takeOver(visit));
  offer.disabled = minutes > 0;
  const about = minutes ? t("menu.takeOver.wait", { count: minutes }) : t("menu.takeOver.about");
  return h("div", { class: "described" }, offer, h("small", {}, about));
}

/**
 * No host can be named from seal to call, so the round must be called off first.
 * @param {Visit} visit
 */
async function takeOver(visit) {
  const { round } = visit.state;
  if (!visit.can("make_host") && !(await confirmed("menu.takeOverQuestion"))) return;
  // The call may have come while they were reading the question.
  if (!visit.can("make_host")) await visit.send({ type: "cancel", round });
  await visit.send({ type: "make_host", member: visit.welcome.member });
}

/** @param {Visit} visit */
async function leave(visit) {
  const warnings = visit.state.leaving.map(
    (code) => has(`menu.leaving.${code}`) && t(`menu.leaving.${code}`),
  );
  if (await confirmed("menu.leaveQuestion", {}, warnings)) await visit.send({ type: "leave" });
}

/**
 * The ticket goes in the link's fragment, which a browser sends to no server.
 * @param {Visit} visit
 * @param {string} name
 */
async function openMove(visit, name) {
  const { ticket, seconds } = await visit.send({ type: "ticket" });
  const link = `${invitationLink(visit)}#${new URLSearchParams({ seat: ticket ?? "", name })}`;
  openSheet(t("menu.move.label"), [
    h("p", {}, t("menu.moveAbout", { minutes: Math.round((seconds ?? 0) / 60) })),
    linkBox(t("menu.moveLink"), link),
    reach(visit),
  ]);
}
