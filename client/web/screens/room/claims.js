/** Asking to be a member who is offline, and the host's answer. Beside them, word of what keeps people out. */

import { phrase, t } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { Drafts } from "../../lib/drafts.js";
import { liveParts } from "../../show/live.js";
import { button, reporting } from "../../ui/controls.js";
import { loadPart } from "../../ui/parts.js";
import { prompt } from "./prompt.js";

/** @import {Keyed} from "../../lib/dom.js" */
/** @import {Visit} from "../../net/visit.js" */

/** The rest of the capacity is for the performers, the stages, and the files that arriving guests fetch. */
const NEARLY_FULL = 0.85;

/**
 * It takes no room while there is nothing to ask.
 * @param {Visit} visit
 */
export function claims(visit) {
  return liveParts(visit, h("div", { class: "claims", role: "log" }), () => {
    const answered = new Drafts("claims", visit.welcome.member, visit.seat);
    /** @param {string} question */
    const settle = (question) => {
      answered.set(question, true);
      visit.changed();
    };
    const { outage } = visit;
    if (outage) return [outage !== "unreachable" && [outage, () => prompt(t(`entrance.${outage}`))]];
    return [
      ...asking(visit, answered, settle),
      visit.can("grant") && !!visit.state.claims?.length && ["grants", () => grants(visit)],
      !answered.get("capacity") && crowding(visit, () => settle("capacity")),
    ];
  });
}

/**
 * One absent member at a time, since two of one name may both be away.
 * @param {Visit} visit
 * @param {Drafts} answered
 * @param {(question: string) => void} settle
 * @returns {Keyed[]}
 */
function asking(visit, answered, settle) {
  // Only the first welcome lists them, and the question should outlast a reload.
  if (visit.absent.length && !answered.get("absent")) answered.set("absent", visit.absent);
  /** @type {Visit["absent"]} */
  const listed = answered.get("absent") ?? [];
  const { claim } = visit.state.you;
  if (claim) {
    // Whoever is declined is not asked again.
    answered.set(claim, true);
    return [["waiting", () => prompt(t("claims.waiting"))]];
  }
  const absent = visit.can("claim") && listed.find(({ member }) => !answered.get(member));
  if (!absent) return [];
  const { member, name } = absent;
  const question = () =>
    prompt(
      phrase("claims.question", { name }),
      button(t("claims.yes"), () => visit.send({ type: "claim", member }), "primary"),
      button(t("claims.no"), () => settle(member), "quiet"),
    );
  return [[member, question]];
}

/**
 * Few people ever have a claim to answer, so that is no part of a first visit.
 * @param {Visit} visit
 */
function grants(visit) {
  const holder = h("div");
  reporting(async () => (await loadPart("main", import("./grants.js"))).mount(visit, holder));
  return holder;
}

/**
 * @param {Visit} visit
 * @param {() => void} dismiss
 * @returns {Keyed | false}
 */
function crowding({ welcome: { capacity: most }, state, house }, dismiss) {
  if (!most || !state.you.host || house.count < most * NEARLY_FULL) return false;
  const warning = () => prompt(t("invite.nearlyFull", { most }), button(t("show.dismiss"), dismiss, "quiet"));
  return ["capacity", warning];
}
