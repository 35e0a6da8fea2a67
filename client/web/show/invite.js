/** The room's links and its QR code, at an address that other devices can reach, or the reason why not. */

import { phrase, t } from "../i18n/words.js";
import { address, isLoopback, roomAddress } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { button } from "../ui/controls.js";
import { PERFORMERS } from "./cast.js";
import { liveParts } from "./live.js";

/** @import {Visit} from "../net/visit.js" */

const COPIED_MS = 2_000;
export const FLAGS = { anywhere: "--share" };

/** @param {Visit} visit */
export function invitationLink({ welcome }) {
  return welcome.invitation ?? roomAddress(welcome.room);
}

/**
 * Every way in. The crew also get the links for a partner and for the stage.
 * @param {Visit} visit
 * @param {boolean} [asked] Whether someone went looking for them. Only then is a programme's bot's seat offered.
 */
export function invitations(visit, asked = false) {
  return liveParts(visit, h("div", { class: "invitations stack" }), () => {
    if (visit.alone) return [];
    const { seats, settings, room, show, secret } = visit.state;
    const link = invitationLink(visit);
    if (visit.forFriends && !asked && !show) return forFriends(visit);
    // While a programme runs, only the host's secret takes a bot's seat.
    const open =
      visit.inCrew && !settings.seats_locked
        ? PERFORMERS.filter((role) => !seats[role] || (seats[role].bot && (!show || (asked && secret))))
        : [];
    const fragment = secret ? `#${new URLSearchParams({ secret })}` : "";
    const partnerLink = (/** @type {string} */ role) => `${link}?role=${role}${fragment}`;
    // With a bot to volunteer, the one person to invite is the partner.
    const wanted = settings.volunteer_bot && !show ? open.find((role) => !seats[role]) : undefined;
    // Anyone who sees the screen can scan it, so it has no secret.
    const scanned = wanted ? `${link}?role=${wanted}` : link;
    const partners = open.map(
      (role) =>
        /** @type {const} */ ([
          partnerLink(role),
          () => linkBox(t(`invite.partner.${role}`), partnerLink(role)),
        ]),
    );
    const limit = reach(visit);
    const guests = /** @type {const} */ ([link, () => linkBox(t("invite.guests"), link)]);
    return [
      settings.locked && ["locked", () => advice("invite.locked")],
      [
        `ticket ${scanned}`,
        () => ticket(room, scanned, wanted ? t(`invite.scanAs.${wanted}`) : t("invite.scan")),
      ],
      !!limit && ["reach", () => limit],
      ...(wanted ? [...partners, guests] : [guests, ...partners]),
      visit.inCrew && [`${link}/stage`, () => stageBox(`${link}/stage`, room)],
      visit.prompted && ["sound", () => advice("invite.stageAdvice")],
    ];
  });
}

/**
 * One link for both. Whoever opens it first performs. The room's code alone leads only to the audience.
 * @param {Visit} visit
 * @returns {(import("../lib/dom.js").Keyed | false)[]}
 */
function forFriends(visit) {
  const link = `${invitationLink(visit)}?role=friend`;
  const limit = reach(visit);
  const empty = visit.house.count > 0 && PERFORMERS.find((role) => !visit.state.seats[role]);
  const byCode = () =>
    h("p", { class: "note warning" }, t("invite.byCode", { button: t(`move.sit.${empty}`) }));
  return [
    !!empty && [empty, byCode],
    [`ticket ${link}`, () => ticket(visit.state.room, link, t("invite.scanAs.friend"))],
    !!limit && ["reach", () => limit],
    [link, () => linkBox(t("invite.friends"), link)],
  ];
}

/**
 * How to reach guests who could not open the room's link. Only the host can act on it.
 * @param {Visit} visit
 */
export function reach(visit) {
  const link = invitationLink(visit);
  if (!visit.state.you.host) return null;
  return isLoopback(link) ? advice("invite.loopback") : isPrivate(link) ? advice("invite.network") : null;
}

/**
 * The QR code and the room's code.
 * @param {string} room
 * @param {string} link
 * @param {string} caption
 */
function ticket(room, link, caption) {
  const code = h(
    "p",
    {},
    h("small", {}, t("invite.code")),
    h("strong", { class: "room-code", dir: "ltr", translate: "no" }, room),
  );
  if (isLoopback(link)) return h("div", { class: "ticket local" }, code);
  const qr = h("img", { src: address(`qr.svg?${new URLSearchParams({ link })}`), alt: t("invite.qr") });
  return h("div", { class: "ticket" }, qr, h("div", {}, code, h("p", { class: "note" }, caption)));
}

/**
 * A link with a button that copies it. A fragment holds a key, so it is masked, in case the screen is shared.
 * @param {string} label
 * @param {string} link
 */
export function linkBox(label, link) {
  /** @type {HTMLInputElement} */
  const box = h("input", { readonly: true, value: link, dir: "ltr", onfocus: () => box.select() });
  box.classList.toggle("masked", /#(secret|seat)=/.test(link));
  const copier = button(t("invite.copy"), async () => {
    copier.textContent = (await copy(box)) ? t("invite.copied") : t("invite.copyByHand");
    setTimeout(() => copier.replaceChildren(t("invite.copy")), COPIED_MS);
  });
  copier.setAttribute("aria-live", "polite");
  return h(
    "div",
    { class: "inline link-box", role: "group", "aria-label": label },
    h("label", { class: "field" }, label, box),
    copier,
  );
}

/** @param {string} key */
function advice(key) {
  return h("p", { class: "note advice" }, phrase(key, FLAGS));
}

/**
 * Whether a link leads to an address on a home or office network.
 * @param {string} link
 */
export function isPrivate(link) {
  return /^((10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|.*\.local)$/.test(new URL(link).hostname);
}

/**
 * The link is for other devices. This one opens the stage at the address that it is using itself.
 * @param {string} link
 * @param {string} room
 */
function stageBox(link, room) {
  const box = linkBox(t("invite.stage"), link);
  const href = `${roomAddress(room)}/stage`;
  box.append(h("a", { class: "button", href, target: "_blank", rel: "noopener" }, t("invite.open")));
  return box;
}

/** @param {HTMLInputElement} box */
async function copy(box) {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    // A plain-HTTP address has no `navigator.clipboard`. The old way works there.
    box.focus();
    box.setSelectionRange(0, box.value.length);
    return document.execCommand("copy");
  }
}
