/** Draws the server's cue: whose turn it is, and what to do. */

import { spaced } from "../i18n/render.js";
import { cardName, phrase, t, worded } from "../i18n/words.js";
import { h } from "../lib/dom.js";
import { shortened } from "../lib/graphemes.js";
import { labelled } from "../net/namesakes.js";
import { liveText } from "./live.js";
import { intervalOf } from "./moment.js";
import { guestName, isPublic } from "./names.js";
import { actLine } from "./title.js";

/** @import {State} from "../lib/protocol.js" */
/** @import {Visit} from "../net/visit.js" */

const LONGEST_NAME = 18;
const NAMES = ["magician", "assistant", "volunteer", "awaited", "host"];

/**
 * The screen's heading and the line under it.
 * @param {Visit} visit
 */
export function cue(visit) {
  return h(
    "div",
    { class: "cue", role: "status" },
    liveText(visit, h("h1", { tabindex: -1 }), () => said(visit, visit.cue.headline)),
    liveText(visit, h("p"), () => newsOnStage(visit.state) || said(visit, visit.cue.detail)),
    liveText(visit, h("span", { class: "unseen" }), () => spoken(visit.state)),
  );
}

/**
 * One of the cue's keys, with its blanks filled.
 * @param {Visit} visit
 * @param {string | null | undefined} key
 * @param {Record<string, unknown>} [instead] Values to prefer to the server's.
 */
export function said(visit, key, instead) {
  return !!key && phrase(pageKey(key), { ...blanks(visit), ...instead });
}

/**
 * A key of the catalogue, as the page's own are written.
 * @param {string} key
 */
export function pageKey(key) {
  return key.replace(/^page\./, "");
}

/**
 * The server's values, with the viewer's own, and with names as this screen gives them.
 * @param {Visit} visit
 */
export function blanks({ state, duet, guess, welcome }) {
  const { volunteer } = state.seats;
  /** @type {Record<string, unknown>} */
  const values = { ...state.values, ...duet?.values, guess, owes: state.you.owes };
  for (const part of NAMES) {
    const name = values[part];
    if (typeof name === "string") values[part] = brief(labelled({ member: part, name }, welcome).name);
  }
  if (volunteer && isPublic(state)) {
    values.volunteer = guestName(state, volunteer);
    if (state.turn?.seat === "volunteer") values.awaited = values.volunteer;
  }
  return values;
}

/**
 * A name cut short enough to leave room for the sentence around it.
 * @param {string} name
 */
function brief(name) {
  // The number that tells namesakes apart must outlast the cut.
  const number = name.match(/ \(\d+\)$/)?.[0] ?? "";
  return shortened(name.slice(0, name.length - number.length), LONGEST_NAME) + number;
}

/**
 * A stage has no place for notices, so it gives the latest in the line under its heading.
 * @param {State} state
 */
function newsOnStage(state) {
  const { you, call, notices } = state;
  const news = notices[notices.length - 1];
  const wanted = you.role === "stage" && !isPublic(state) && !call && !intervalOf(state);
  return wanted && news && worded(news, news.text);
}

/**
 * What the eye gets from the scene, for those who only hear the cue.
 * @param {State} state
 */
function spoken(state) {
  const { phase, row, show } = state;
  if (show && intervalOf(state) === "title")
    return spaced([[actLine(show.playing, "question")], [actLine(show.playing, "answer")]]);
  return phase === "guessing" && row && t("show.spokenRow", { cards: row.map(cardName) });
}
