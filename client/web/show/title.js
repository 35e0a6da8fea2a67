/** An act's title card: the explanation that the audience has just thought of, and how the act takes it away. */

import { card, spreadOut } from "../cards/card.js";
import { worded } from "../i18n/words.js";
import { h, svg } from "../lib/dom.js";
import { guestName } from "./names.js";
import { mystery } from "./props.js";

/** @import {State} from "../lib/protocol.js" */

/**
 * The cue says which act this is, so the card does not.
 * @param {State} state
 */
export function titleCard(state) {
  const act = state.show?.playing ?? "";
  const cards = state.show?.emblem?.cards ?? [];
  const drawn = cards.map((code) => (code === "?" ? mystery() : card(code)));
  return h(
    "section",
    { class: state.show?.starring ? "title-card starred" : "title-card" },
    h("div", { class: "emblem", "aria-hidden": "true" }, spreadOut(drawn), actBadge(state)),
    h("h2", {}, actLine(act, "question")),
    h("p", {}, actLine(act, "answer")),
    state.show?.starring && h("strong", { class: "starring", dir: "auto" }, star(state)),
  );
}

/** @param {State} state */
function star(state) {
  return state.apprentice && guestName(state, state.apprentice);
}

/**
 * The act's line drawing, if it has one.
 * @param {State} state
 */
export function actBadge(state) {
  const d = state.show?.emblem?.badge;
  return (
    !!d && svg("svg", { class: "badge", viewBox: "-18 -18 36 36", "aria-hidden": "true" }, svg("path", { d }))
  );
}

/**
 * @param {string} act
 * @param {"name" | "question" | "answer"} line
 */
export function actLine(act, line) {
  return worded({ key: `act.${act}.${line}` }, line === "name" ? act : "").join("");
}
