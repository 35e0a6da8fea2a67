/** Offers the host to make a partner of a performer who took a seat for themselves. The show never waits for it. */

import { phrase, t } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { Drafts } from "../../lib/drafts.js";
import { PERFORMERS } from "../../show/cast.js";
import { liveParts } from "../../show/live.js";
import { button } from "../../ui/controls.js";
import { notice } from "./notices.js";

/** @import {Seat} from "../../lib/protocol.js" */

/**
 * Each is made between rounds, until the host answers it or plays on. After that the switch is in the panel.
 * @param {import("../../net/visit.js").Visit} visit
 */
export function partnerOffers(visit) {
  const answered = new Drafts("partners", visit.welcome.member);
  /** @type {Set<string>} */
  const shown = new Set();

  /** @param {Seat} seat */
  function offer({ member, name }) {
    const dismiss = () => {
      answered.set(member, true);
      visit.changed();
    };
    const accept = () => visit.send({ type: "trust", member, on: true }).then(dismiss);
    const words = h("p", {}, phrase("show.partnerOffer", { name }));
    return notice(h("div", {}, words, button(t("show.makePartner"), accept)), dismiss);
  }

  return liveParts(visit, h("div", { class: "notices partner-offers" }), () => {
    if (!visit.betweenRounds) {
      for (const member of shown) answered.set(member, true);
      shown.clear();
      return [];
    }
    return PERFORMERS.map((role) => {
      const seat = visit.state.seats[role];
      if (!seat || visit.forFriends || !visit.offered("trust", role) || answered.get(seat.member))
        return null;
      shown.add(seat.member);
      return [seat.member, () => offer(seat)];
    });
  });
}
