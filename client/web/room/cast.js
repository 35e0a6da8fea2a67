/** Who is in which seat. These are the only names that a stage prints. */

import { t } from "../i18n/words.js";
import { h } from "../lib/dom.js";
import { liveParts } from "./live.js";

/** @import {Seat} from "../lib/protocol.js" */
/** @import {Visit} from "../net/visit.js" */

export const PERFORMERS = /** @type {const} */ (["magician", "assistant"]);
const PARTS = /** @type {const} */ (["volunteer", "assistant", "magician"]);

/** @param {Visit} visit */
export function cast(visit) {
  return liveParts(visit, h("ul", { class: "cast", "aria-label": t("show.cast") }), () =>
    PARTS.map((part) => {
      const seat = visit.state.seats[part];
      const awaited = visit.state.turn?.seat === part;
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
 * @param {(typeof PARTS)[number]} part
 * @param {Seat | null} seat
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
