/** Everyone's menu: invitations, earlier rounds, their seat and their own switches. */

import { languageSwitch } from "../../i18n/switch.js";
import { t } from "../../i18n/words.js";
import { isLoopback } from "../../lib/address.js";
import { h } from "../../lib/dom.js";
import { prefer, preferences } from "../../lib/preferences.js";
import { button, toggle } from "../../ui/controls.js";
import { confirmed, describedButton, openSheet, section } from "../../ui/sheet.js";
import { PERFORMERS } from "../cast.js";
import { invitationLink, invitations, linkBox } from "../invite.js";
import { live, liveParts } from "../live.js";
import { openHistory } from "./history.js";
import { openCheck } from "./receipt.js";
import { openTranscript } from "./transcript.js";

/** @import {Keyed} from "../../lib/dom.js" */
/** @import {Visit} from "../../net/visit.js" */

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
      button(t("menu.invite"), () => openSheet(t("menu.invite"), [invitations(visit)])),
      button(t("menu.history"), () => openHistory(visit)),
      !!visit.state.seal && button(t("move.check"), () => openCheck(visit)),
      sent && button(t("move.sent"), () => openTranscript(visit.transcript)),
    ),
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
      describedButton(
        "menu.leave",
        async () => (await confirmed("menu.leaveQuestion")) && visit.send({ type: "leave" }),
        "danger",
      ),
    ),
  ]);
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
  const { you, seats, host } = visit.state;
  const open = PERFORMERS.filter((role) => !seats[role] || seats[role].bot);
  const roles = visit.performing ? /** @type {const} */ ([...open, "audience"]) : open;
  const maySit = visit.can("sit");
  return [
    ...roles.map(
      (role) =>
        maySit &&
        /** @type {const} */ ([
          role,
          () => button(t(`move.sit.${role}`), () => visit.send({ type: "sit", role })),
        ]),
    ),
    !you.host && !host?.online && ["host", () => takeOverButton(visit)],
  ];
}

/**
 * It is there while the host is away, and works once the server says that the wait is over.
 * @param {Visit} visit
 */
function takeOverButton(visit) {
  const offer = h(
    "fieldset",
    {},
    describedButton("menu.takeOver", () => takeOver(visit)),
  );
  return live(visit, offer, () => {
    offer.disabled = !visit.can("make_host") && (visit.inCrew || !visit.can("cancel"));
  });
}

/**
 * No host can be named from seal to call, so a guest in an abandoned room calls the round off first.
 * @param {Visit} visit
 */
async function takeOver(visit) {
  if (!visit.can("make_host")) await visit.send({ type: "cancel", round: visit.state.round });
  await visit.send({ type: "make_host", member: visit.welcome.member });
}

/**
 * The token goes in the link's fragment, which a browser sends to no server.
 * @param {Visit} visit
 * @param {string} name
 */
function openMove(visit, name) {
  const link = `${invitationLink(visit)}#${new URLSearchParams({ seat: visit.welcome.token, name })}`;
  openSheet(t("menu.move.label"), [
    h("p", {}, t("menu.moveAbout")),
    linkBox(t("menu.moveLink"), link),
    isLoopback(link) && h("p", { class: "note" }, t("menu.moveLoopback")),
  ]);
}
