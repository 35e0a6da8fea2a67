/** The curtain call: the podium, the cast, applause and, if the secret is out, where to learn the trick. */

import { t } from "../../i18n/words.js";
import { isLoopback } from "../../lib/address.js";
import { h, styled } from "../../lib/dom.js";
import { podium } from "../../show/board.js";
import { bowing, bows } from "../../show/bows.js";
import { PERFORMERS } from "../../show/cast.js";
import { invitationLink } from "../../show/invite.js";
import { liveParts } from "../../show/live.js";
import { isPublic, nameOf } from "../../show/names.js";
import { typed } from "./doors.js";

/** @import {State} from "../../lib/protocol.js" */
/** @import {Visit} from "../../net/visit.js" */

const CONFETTI = 60;

/** @param {Visit} visit */
export function curtain(visit) {
  const element = h("div", { class: "curtain-call" });
  return liveParts(visit, element, () => {
    const { state } = visit;
    const hidden = isPublic(state);
    const { magician, assistant } = state.seats;
    const honoured = bowing(state);
    element.classList.toggle("honouring", honoured.length > 0);
    return [
      honoured.length > 0 && [JSON.stringify([state.title, honoured]), () => billed(state)],
      [JSON.stringify([state.board, state.leaders, hidden]), () => podium(state)],
      [JSON.stringify([magician?.name, assistant?.name, honoured.length]), () => credits(state)],
      !!state.show?.told && [`learn ${hidden}`, () => whereToLearn(visit)],
      ["confetti", confetti],
    ];
  });
}

/** @param {State} state */
function billed(state) {
  return h("div", { class: "billed" }, state.title && h("h2", { dir: "auto" }, state.title), bows(state));
}

/** @param {State} state */
function credits(state) {
  const { seats } = state;
  const parts = PERFORMERS.filter((part) => bowing(state).every((bow) => bow.part !== part));
  const credit = (/** @type {string} */ part, /** @type {string | undefined} */ name) =>
    !!name && h("div", {}, h("dt", {}, part), h("dd", { dir: "auto" }, name));
  return h(
    "dl",
    { class: "credits", "aria-label": t("show.cast") },
    parts.map((part) => credit(t(`show.roles.${part}`), seats[part] ? nameOf(seats[part]) : undefined)),
    credit(t("stage.inventedBy"), t("stage.inventor")),
  );
}

/** @param {Visit} visit */
function whereToLearn(visit) {
  const link = new URL("../learn", invitationLink(visit)).href;
  const printable = !isLoopback(link) && !isPublic(visit.state);
  return h(
    "p",
    { class: "learn-it" },
    h("strong", {}, t("stage.learn")),
    printable ? typed(link) : h("span", {}, t("stage.learnWhere")),
  );
}

function confetti() {
  const piece = () => styled(h("i"), { across: Math.random(), lag: Math.random(), spin: Math.random() });
  return h("div", { class: "confetti" }, Array.from({ length: CONFETTI }, piece));
}
