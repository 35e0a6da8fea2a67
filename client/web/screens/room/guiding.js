/** The guide in the room's own round, the apprentice's invitation, and the offer of the guide to a newcomer. */

import { fan } from "../../cards/card.js";
import { t } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { Drafts } from "../../lib/drafts.js";
import { guided, prepareGuide } from "../../show/guided.js";
import { liveParts } from "../../show/live.js";
import { asksForGuide, moveButton } from "../../show/moves.js";
import { button } from "../../ui/controls.js";

/** @import {Keyed} from "../../lib/dom.js" */
/** @import {Visit} from "../../net/visit.js" */

/**
 * The scene of someone who has a guide before them. An apprentice is asked first, since it tells them the secret.
 * @param {Visit} visit
 * @returns {Keyed | null}
 */
export function guidedScene(visit) {
  const { guide, round, room, settings } = visit.state;
  if (!guide || (guide.purpose === "practice" && visit.guess)) return null;
  const build = () => guided(visit, { read: () => visit.state.guide, facts: settings });
  if (guide.purpose !== "briefing") return [`guided ${guide.purpose} ${round}`, build];
  const answer = new Drafts("apprentice", room, visit.seat);
  if (guide.send?.step || answer.get("accepted")) return ["guided briefing", build];
  const accept = () => {
    answer.set("accepted", true);
    visit.changed();
  };
  return ["invited ", () => invitation(accept)];
}

/** @param {() => void} accept */
function invitation(accept) {
  return h(
    "section",
    { class: "title-card invitation" },
    fan(Array(5).fill(null)),
    h("h2", {}, t("play.apprentice.title")),
    h("small", {}, t("play.apprentice.about")),
    button(t("play.apprentice.yes"), accept, "primary"),
  );
}

/**
 * "I don't know the trick yet". It comes first until its reader has performed a round, and last after that.
 * Whoever may come to need the guide fetches it now.
 * @param {Visit} visit
 */
export function guideOffer(visit) {
  const holder = h("div", { class: "actions guide-offer" });
  let prepared = false;
  return liveParts(visit, holder, () => {
    if (!prepared && (visit.performing || visit.state.you.apprentice)) {
      prepared = true;
      prepareGuide();
    }
    if (visit.performing && visit.state.phase === "called") holder.classList.add("seasoned", "verdict");
    const offered = visit.cue.others?.find(asksForGuide);
    return [offered && moveButton(visit, offered, "quiet")];
  });
}
