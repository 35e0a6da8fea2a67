/** The link for the friend's phone and its QR code, or the reason why no phone can reach it. */

import { phrase, t } from "../../i18n/words.js";
import { address, isLoopback } from "../../lib/address.js";
import { h } from "../../lib/dom.js";
import { METHODS } from "../../routine/routine.js";
import { FLAGS, isPrivate, linkBox } from "../../show/invite.js";
import { button } from "../../ui/controls.js";
import { openSheet } from "../../ui/sheet.js";

/**
 * @param {string} method As the server spells it, which needs no escaping.
 * @param {string | null} reachable The server's address for other devices, if it is not this page's.
 */
export function handOver(method, reachable) {
  // The friend can read the link, so it names a method only if it must.
  const path = method === METHODS[0] ? "solo" : `solo?method=${method}`;
  const link = reachable ? `${reachable}/${path}` : address(path);
  const open = h("a", { class: "button", href: address(path) }, t("perform.openHere"));
  if (isLoopback(link))
    return [
      h("p", { class: "ticket" }, h("span", {}, phrase("perform.loopback", FLAGS))),
      h("p", { class: "actions" }, open),
    ];

  const qr = () =>
    h("img", {
      class: "perform-qr",
      src: address(`qr.svg?${new URLSearchParams({ link })}`),
      alt: t("perform.qr"),
    });
  const enlarge = () => openSheet(t("perform.meet"), [qr()], document.body).classList.add("perform-alone");
  return [
    h("div", { class: "ticket" }, qr()),
    isPrivate(link) && h("p", { class: "note" }, phrase("perform.network", FLAGS)),
    h("p", { class: "actions" }, button(t("perform.enlarge"), enlarge, "primary"), open),
    linkBox(t("perform.link"), link),
  ];
}
