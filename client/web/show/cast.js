/** Who is in which seat. */

import { t } from "../i18n/words.js";
import { h } from "../lib/dom.js";
import { liveParts } from "./live.js";
import { beforeReading, intervalOf } from "./moment.js";
import { guestName, nameOf } from "./names.js";

/** @import {Seat, State} from "../lib/protocol.js" */
/** @import {Visit} from "../net/visit.js" */
/** @typedef {Pick<Seat, "name" | "online">} Player */

export const PERFORMERS = /** @type {const} */ (["magician", "assistant"]);
const PARTS = /** @type {const} */ (["volunteer", "assistant", "magician"]);
/** @type {Record<string, string>} The part whose turn it is when the round waits for a crowd. */
const STANDS_FOR = { givers: "volunteer", house: "magician" };

/** @param {Visit} visit */
export function cast(visit) {
  return liveParts(visit, h("ul", { class: "cast", "aria-label": t("show.cast") }), () =>
    PARTS.map((part) => {
      const seat = player(visit.state, part);
      const { turn } = visit.state;
      const awaited = !!turn && !beforeReading(visit.state) && (STANDS_FOR[turn.seat] ?? turn.seat) === part;
      return (
        (!!seat || part !== "volunteer") && [
          JSON.stringify([part, seat, awaited]),
          () => billing(part, seat, awaited),
        ]
      );
    }),
  );
}

/**
 * Who plays a part just now, which may be the whole house.
 * @param {State} state
 * @param {(typeof PARTS)[number]} part
 * @returns {Player | null}
 */
function player(state, part) {
  const seat = state.seats[part];
  const house = { name: t("game.theHouse"), online: true };
  const inRound = !intervalOf(state);
  if (part === "magician" && inRound && houseIsMagician(state)) return house;
  if (part !== "volunteer") return seat && { name: nameOf(seat), online: seat.online };
  if (!inRound) return null;
  if (state.givers?.length) return house;
  // The bot that deals a programme's hand is no part of the cast.
  return seat && !(state.show && seat.bot) ? { name: guestName(state, seat), online: seat.online } : null;
}

/** @param {State} state */
function houseIsMagician(state) {
  const { phase, settings, turn } = state;
  if (phase === "choosing" || phase === "arranging") return settings.house_calls;
  return (turn?.seat === "house" && !beforeReading(state)) || state.called_by === "house";
}

/**
 * @param {(typeof PARTS)[number]} part
 * @param {Player | null} seat
 * @param {boolean} awaited
 */
function billing(part, seat, awaited) {
  const role = seat?.online === false ? t(`show.offlineRoles.${part}`) : t(`show.roles.${part}`);
  return h(
    "li",
    { "aria-current": awaited && "true", class: seat?.online ? "" : "absent" },
    h("small", {}, role),
    h("bdi", {}, seat?.name ?? t("show.emptySeat")),
  );
}
