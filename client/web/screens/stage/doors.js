/** The way in: the code, and the guests' names as they arrive. */

import { fan } from "../../cards/card.js";
import { phrase, t } from "../../i18n/words.js";
import { address, isLoopback } from "../../lib/address.js";
import { h, styled } from "../../lib/dom.js";
import { blanks } from "../../show/cue.js";
import { headCount } from "../../show/house.js";
import { invitationLink } from "../../show/invite.js";
import { liveParts, liveText } from "../../show/live.js";
import { isPublic } from "../../show/names.js";
import { chip, moreChip, widthOf } from "./chips.js";

/** @import {Keyed} from "../../lib/dom.js" */
/** @import {Visit} from "../../net/visit.js" */

/** @param {Visit} visit */
export function doors(visit) {
  const hidden = isPublic(visit.state);
  return h(
    "div",
    { class: hidden ? "doors public" : "doors" },
    hidden ? fan(Array(7).fill(null)) : admission(visit),
    h("div", { class: "arrivals" }, headCount(visit), !hidden && arrivals(visit)),
    liveText(visit, h("p", { class: "premise" }), () => [
      visit.state.title && h("bdi", { class: "show-title" }, visit.state.title),
      phrase("stage.premise", blanks(visit)),
    ]),
  );
}

/**
 * The code, small enough for a corner.
 * @param {Visit} visit
 */
export function latecomers(visit) {
  return h("div", { class: "latecomers verdict" }, qrCode(invitationLink(visit)), roomCode(visit));
}

/**
 * A link as someone would type it.
 * @param {string} link
 */
export function typed(link) {
  return h("bdi", { class: "address", dir: "ltr" }, link.replace(/^https?:\/\//, ""));
}

/** @param {Visit} visit */
function admission(visit) {
  const link = invitationLink(visit);
  return h(
    "div",
    { class: "admission" },
    qrCode(link) || fan(Array(5).fill(null)),
    h("p", {}, h("small", {}, t("stage.code")), roomCode(visit)),
    !isLoopback(link) && typed(link),
  );
}

/**
 * A link to this computer is no use to a guest. What to do about that is for the host's screen to say.
 * @param {string} link
 */
function qrCode(link) {
  const src = address(`qr.svg?${new URLSearchParams({ link })}`);
  return !isLoopback(link) && h("img", { src, alt: t("stage.qr") });
}

/** @param {Visit} visit */
function roomCode(visit) {
  return h("strong", { class: "room-code", dir: "ltr", translate: "no" }, visit.state.room);
}

/**
 * The names shrink as the house fills, so that all who are named fit.
 * @param {Visit} visit
 */
function arrivals(visit) {
  const list = h("ul", { class: "names", "aria-label": t("show.roles.audience") });
  return liveParts(visit, list, () => {
    const { members, count } = visit.house;
    const more = count - members.length;
    styled(list, { fit: 1 / Math.sqrt(1 + widthOf(members)) });
    return [
      ...members.map(({ member, name }) => /** @type {Keyed} */ ([member, () => chip(name)])),
      more > 0 && [`+${more}`, () => moreChip(more)],
      !count && ["nobody", () => h("li", { class: "more" }, t("stage.firstSeat"))],
    ];
  });
}
