/** Pages that say what happened, and what to do. */

import { has, phrase, t } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { button, problem } from "../../ui/controls.js";
import { homeLink, showFoyer } from "./foyer.js";

/** @import {Refusal} from "../../net/refusal.js" */

/**
 * @param {Refusal} refusal
 * @param {string} room
 * @param {() => unknown} [takeBack] Resumes a seat that another tab has taken.
 */
export async function showNotice(refusal, room, takeBack) {
  const code = refusal.details.reason ?? refusal.code;
  const kind = has(`notice.${code}.title`) ? code : "other";
  const again = has(`notice.${kind}.again`) && t(`notice.${kind}.again`);
  const reclaim = code === "replaced" && takeBack;
  showFoyer(
    t(`notice.${kind}.title`),
    h(
      "p",
      {},
      kind === code
        ? phrase(`notice.${kind}.advice`, { room, name: refusal.details.by })
        : await refusal.say(),
    ),
    reclaim && button(t("entrance.takeBack"), reclaim, "primary"),
    again && button(again, () => location.reload(), reclaim ? "" : "primary"),
    homeLink(again ? "quiet" : "primary"),
  );
}

/** Shows that a seat is being looked for. Returns the place to say that the server cannot be reached. */
export function showWaiting() {
  const delay = problem();
  showFoyer(t("entrance.findingSeat"), delay);
  return delay;
}
