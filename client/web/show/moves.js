/** The cue's buttons: what pressing one sends, and how it looks. */

import { has } from "../i18n/words.js";
import { button } from "../ui/controls.js";
import { confirmed, describedButton } from "../ui/sheet.js";
import { pageKey, said } from "./cue.js";

/** @import {Child, Keyed} from "../lib/dom.js" */
/** @import {Button, Command, State} from "../lib/protocol.js" */
/** @import {Visit} from "../net/visit.js" */

/**
 * @typedef {object} Move
 * @property {Child} label
 * @property {(() => unknown) | null} [make] Missing while there is only waiting to do.
 * @property {boolean} [hasty] Whether it cuts someone short, and so should not look inviting.
 */

/**
 * What a button sends from this view, so that a press meant for one moment never lands on the next.
 * @param {Record<string, unknown>} send
 * @param {State} state
 */
export function commandOf(send, { round, phase, show }) {
  /** @type {Record<string, unknown>} */
  const here = { round, phase, step: show?.step };
  const fields = Object.entries(send).map(([name, value]) => [name, value ?? here[name]]);
  return /** @type {Command} */ (Object.fromEntries(fields));
}

/**
 * @param {Visit} visit
 * @param {Button} offered
 * @returns {Move}
 */
export function moveOf(visit, { label, send, ask, hasty }) {
  const { state, guessed, duets } = visit;
  const allPlayed = !!duets && duets.done === duets.pairs;
  const allGuessed = state.phase === "guessing" && (!guessed || guessed.count >= guessed.of);
  const make =
    send && (async () => (!ask || (await confirmed(pageKey(ask)))) && visit.send(commandOf(send, state)));
  return { label: said(visit, label), make, hasty: hasty && !allGuessed && !allPlayed };
}

/**
 * A plain button, with a line about it if the catalogue has one.
 * @param {Visit} visit
 * @param {Button} offered
 * @param {string} look
 * @returns {Keyed}
 */
export function moveButton(visit, offered, look) {
  const { label, make } = moveOf(visit, offered);
  const entry = pageKey(offered.label).replace(/\.label$/, "");
  const build = () =>
    make && has(`${entry}.about`)
      ? describedButton(entry, make, look)
      : Object.assign(
          button(label, () => make?.(), look),
          { disabled: !make },
        );
  return [JSON.stringify([offered.label, offered.send && commandOf(offered.send, visit.state), look]), build];
}

/** @param {Button} offered */
export function asksForGuide({ send }) {
  return send?.type === "guide" && send.level === "guide";
}

/**
 * The ways out, and aside, that the cue offers. The offer of the guide has a place of its own.
 * @param {Visit} visit
 */
export function otherMoves(visit, look = "quiet") {
  const paired = visit.table !== undefined && visit.state.show?.scene === "title";
  const wanted = (visit.cue.others ?? []).filter(
    (offered) => !asksForGuide(offered) && !(paired && offered.send?.type === "pair"),
  );
  return wanted.map((offered) => moveButton(visit, offered, look));
}

/**
 * Takes a show for one past its doors and its title, since the button that began it has been both.
 * @param {Visit} visit
 */
export async function goToFirstRound(visit) {
  for (const scene of ["doors", "title"]) {
    const { show } = visit.state;
    if (show?.scene === scene) await visit.send({ type: "next", step: show.step });
  }
}
