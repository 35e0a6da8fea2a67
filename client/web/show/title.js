/** An act's title card: the explanation that the audience has just thought of, and how the act takes it away. */

import { card, spreadOut } from "../cards/card.js";
import { worded } from "../i18n/words.js";
import { h, svg } from "../lib/dom.js";
import { mystery } from "./props.js";

/** @import {State} from "../lib/protocol.js" */

/**
 * Each act's cards, which are only for show, and the line drawing that lies over them.
 * @type {Record<string, [cards: (string | null)[], drawing?: string]>}
 */
const EMBLEMS = {
  opener: [["AS", "KH", "QC", "JD", "?"]],
  house: [[null, null, null, null, null], "M-11 0L0-11L11 0M-8-2V10H-2.5V3H2.5V10H8V-2"],
  telephone: [
    ["9C", "4H", "JS", "6D"],
    "M-7-10L-3-5L-5-2Q-3 3 2 5L5 3L10 7Q8 11 4 10Q-7 7-10-4Q-11-8-7-10ZM2-5Q4.5-4.5 5-2M3-10Q9-9 10-3",
  ],
  choice: [["2C", "10D", "KS", "5H", "?"], "M0 11V-10M-8-2L0-10L8-2"],
  four: [["AC", "AD", "AH", "?"]],
  big: [["1", "38", "75", "99", "124"]],
  crack: [["8D", "3S", "QH", "5C", "?"], "M-10-3A7 7 0 1 0 4-3A7 7 0 1 0-10-3M2 2L10 10"],
  secret: [["JC", "2D", "9H", "6S", "AH"], "M-12 0A4.5 4.5 0 1 0-3 0A4.5 4.5 0 1 0-12 0M-3 0H12V5M7 0V4"],
  finale: [["10H", "JH", "QH", "KH", "?"], "M-12 9H12M-7 9L-8-9H8L7 9M-7 3H7"],
};

/**
 * The cue says which act this is, so the card does not.
 * @param {State} state
 */
export function titleCard(state) {
  const act = state.show?.playing ?? "";
  const [cards] = EMBLEMS[act] ?? EMBLEMS.opener;
  const drawn = cards.map((code) => (code === "?" ? mystery() : card(code)));
  return h(
    "section",
    { class: "title-card" },
    h("div", { class: "emblem", "aria-hidden": "true" }, spreadOut(drawn), actBadge(state)),
    h("h2", {}, actWords(act, "question")),
    h("p", {}, actWords(act, "answer")),
  );
}

/**
 * The act's line drawing, if it has one.
 * @param {State} state
 */
export function actBadge(state) {
  const d = EMBLEMS[state.show?.playing ?? ""]?.[1];
  return (
    !!d && svg("svg", { class: "badge", viewBox: "-18 -18 36 36", "aria-hidden": "true" }, svg("path", { d }))
  );
}

/**
 * Nothing, for an act that is newer than this page.
 * @param {string} act
 * @param {"name" | "question" | "answer"} line
 */
export function actWords(act, line) {
  return worded({ key: `act.${act}.${line}` }, "");
}

/**
 * Whether the finale's crib has yet to come, as at a title that the crew jumped to.
 * @param {State} state
 */
export function isUntold({ show }) {
  return show?.playing === "finale" && !show.crib?.length;
}
