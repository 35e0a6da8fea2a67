/** The question before each step of the secret, and how this person did at it. */

import { phrase, t, worded } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { guided } from "../../show/guided.js";
import { liveParts } from "../../show/live.js";

/** @import {Command, Explanation} from "../../lib/protocol.js" */
/** @import {Visit} from "../../net/visit.js" */
/** @typedef {{slip: Explanation | null, solved: boolean}} Tried The slip is that of the first try. */

/**
 * The view does not say who has answered, so that is kept here.
 * @param {Visit} visit
 */
export function question(visit) {
  const { show, settings } = visit.state;
  const draft = `quiz ${show?.step}`;

  /** @param {Command} command */
  async function send(command) {
    const reply = await visit.send(command);
    /** @type {Tried | undefined} */
    const first = visit.drafts.get(draft);
    visit.drafts.set(draft, { slip: first ? first.slip : (reply.hint ?? null), solved: !!reply.right });
    visit.changed();
    return reply;
  }

  return guided(visit, { read: () => visit.state.show?.quiz, facts: settings, send });
}

/** @param {Visit} visit */
export function verdict(visit) {
  return liveParts(visit, h("div", { role: "status" }), () => {
    const { step, marked, solo } = visit.state.show ?? {};
    /** @type {Tried | undefined} */
    const tried = visit.drafts.get(`quiz ${step}`);
    if (!tried?.solved && !tried?.slip) return [];
    if (!marked && !solo) return [["waiting", waiting]];
    const { slip, solved } = tried;
    const words = solved ? phrase("quiz.right") : slip && worded(slip, slip.text);
    return [["verdict", () => h("p", { class: solved ? "quiz-line right" : "quiz-line" }, words)]];
  });
}

function waiting() {
  return h("div", { class: "quiz-right" }, h("i"), h("h2", {}, t("quiz.right")), h("p", {}, t("quiz.wait")));
}
