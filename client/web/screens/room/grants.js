/** The host's answer to those who ask to be a member who is offline. */

import { phrase, t } from "../../i18n/words.js";
import { liveParts } from "../../show/live.js";
import { button, reporting } from "../../ui/controls.js";
import { prompt } from "./prompt.js";

/** @import {Keyed} from "../../lib/dom.js" */
/** @import {SeatClaim} from "../../lib/protocol.js" */
/** @import {Visit} from "../../net/visit.js" */

const MOST_NAMED = 8;

/**
 * @param {Visit} visit
 * @param {Element} holder
 */
export function mount(visit, holder) {
  const manner = { singly: false };
  liveParts(visit, holder, () => question(visit, manner));
}

/**
 * A button grants only the claims that it was drawn for, never one that came as it was pressed.
 * @param {Visit} visit
 * @param {{singly: boolean}} manner
 * @returns {Keyed[]}
 */
function question(visit, manner) {
  const waiting = visit.state.claims;
  if (!waiting.length) return [];
  /** @type {(claim: SeatClaim, on: boolean) => Promise<unknown>} */
  const answer = ({ asker }, on) => visit.send({ type: "grant", member: asker, on });
  // Where two ask for one seat, at least one of them is not who they say.
  const plain = waiting.filter(({ member }) => waiting.filter((each) => each.member === member).length === 1);
  if (plain.length < 2 || manner.singly) {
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
        await reporting(() => answer(claim, true));
  };
  const singly = () => {
    manner.singly = true;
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
