/** Asking to be a member who is offline, and the host's answer. Beside them, word of what keeps people out. */

import { phrase, t } from "../i18n/words.js";
import { h } from "../lib/dom.js";
import { Drafts } from "../lib/drafts.js";
import { button } from "../ui/controls.js";
import { liveParts } from "./live.js";

/** @import {Child, Keyed} from "../lib/dom.js" */
/** @import {SeatClaim} from "../lib/protocol.js" */
/** @import {Visit} from "../net/visit.js" */

/** The rest of the capacity is for the performers, the stages, and the files that arriving guests fetch. */
const NEARLY_FULL = 0.85;
const MOST_NAMED = 8;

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
      ...granting(visit, answered),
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
  const { claim } = visit.state.you;
  if (claim) {
    // Whoever is declined is not asked again.
    answered.set(claim, true);
    return [["waiting", () => prompt(t("claims.waiting"))]];
  }
  const absent = visit.can("claim") && visit.absent.find(({ member }) => !answered.get(member));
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
 * A button grants only the claims that it was drawn for, never one that came as it was pressed.
 * @param {Visit} visit
 * @param {Drafts} answered
 * @returns {Keyed[]}
 */
function granting(visit, answered) {
  const waiting = visit.can("grant") ? (visit.state.claims ?? []) : [];
  if (waiting.length < 2 && answered.get("singly")) answered.set("singly", undefined);
  if (!waiting.length) return [];
  /** @type {(claim: SeatClaim, on: boolean) => Promise<unknown>} */
  const answer = ({ asker }, on) => visit.send({ type: "grant", member: asker, on });
  // Where two ask for one seat, at least one of them is not who they say.
  const plain = waiting.filter(({ member }) => waiting.filter((each) => each.member === member).length === 1);
  if (plain.length < 2 || answered.get("singly")) {
    const [claim] = waiting;
    const one = () =>
      prompt(
        phrase("claims.asked", { name: claim.name }),
        button(t("claims.grant"), () => answer(claim, true), "primary"),
        button(t("claims.decline"), () => answer(claim, false), "quiet"),
      );
    return [[`${claim.asker} ${claim.member}`, one]];
  }
  const names = plain.slice(0, MOST_NAMED).map(({ name }) => name);
  if (plain.length > MOST_NAMED) names.push(`+${plain.length - MOST_NAMED}`);
  const grantAll = async () => {
    for (const claim of plain)
      if (visit.state.claims?.some(({ asker, member }) => asker === claim.asker && member === claim.member))
        await answer(claim, true);
  };
  const singly = () => {
    answered.set("singly", true);
    visit.changed();
  };
  const all = () =>
    prompt(
      phrase("claims.askedByMany", { names }),
      button(t("claims.grantAll"), grantAll, "primary"),
      button(t("claims.each"), singly, "quiet"),
    );
  return [[plain.map(({ asker, member }) => `${asker} ${member}`).join(), all]];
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

/**
 * @param {Child} words
 * @param {Element[]} answers
 */
function prompt(words, ...answers) {
  return h("div", {}, h("p", {}, words), answers);
}
