/** The sound check: name the card for each row that the server chooses, then hear which convention you use. */

import { fill } from "../i18n/phrase.js";
import { h, put } from "../lib/dom.js";
import { SOUND_CHECK } from "../strings/learn.js";
import { answering, heading, turnTo } from "./answering.js";
import { ask, attempts } from "./api.js";
import { partAddress } from "./frame.js";

/** @import {Finding, Method} from "./replies.js" */

/** @param {Method} method */
export function soundCheck(method) {
  if (!method.sound_check) return h("p", { class: "centred" }, SOUND_CHECK.needless);
  const { problem, attempt } = attempts();
  const table = h("section", { class: "stack drill" });

  /**
   * @param {string[]} calls Each is a row and then the card that was named.
   * @param {boolean} [typed]
   */
  function proceed(calls, typed) {
    attempt(async () => {
      const reply = await ask("sound-check", { method: method.name, calls: calls.join(";") });
      const parts =
        "row" in reply ? asking(reply.row, calls) : findingParts(reply.finding, starter(SOUND_CHECK.again));
      const back = () => proceed(calls.slice(0, -1));
      const undo = h("button", { type: "button", class: "quiet", onclick: back }, SOUND_CHECK.undo);
      // A stray tap can end the check, so that too can be taken back.
      const undoable = calls.length > 0 && ("row" in reply || reply.finding.verdict === "none");
      put(table, parts, undoable && h("div", { class: "actions" }, undo));
      turnTo(table, typed);
    });
  }

  /**
   * @param {string[]} cards
   * @param {string[]} calls
   */
  function asking(cards, calls) {
    return [
      heading(fill(SOUND_CHECK.ask, { row: calls.length + 1 })),
      ...answering(method, { cards, wants: "card", choices: [] }, ({ answer, typed }) =>
        proceed([...calls, `${cards.join(" ")} ${answer.replaceAll(";", " ")}`], typed),
      ),
    ];
  }

  /** @param {string} text */
  function starter(text) {
    return h("button", { type: "button", class: "primary", onclick: () => proceed([]) }, text);
  }

  const { title, why, how, start } = SOUND_CHECK;
  put(
    table,
    heading(title),
    h("p", {}, why),
    h("p", {}, how),
    h("div", { class: "actions" }, starter(start)),
  );
  return h("div", { class: "stack" }, table, problem);
}

/**
 * @param {Finding} finding
 * @param {HTMLElement} again
 */
function findingParts({ verdict, text, method, notes }, again) {
  const title = heading(SOUND_CHECK.verdicts[verdict]);
  title.className = verdict === "same" ? "right" : "miss";
  const adopt =
    verdict === "different" &&
    method &&
    h("a", { class: "button", href: partAddress("crib", method) }, SOUND_CHECK.adopt);
  return [
    title,
    h("p", { class: "marking" }, text),
    notes.length > 0 &&
      h(
        "ul",
        { class: "notes" },
        notes.map((note) => h("li", {}, note)),
      ),
    h("div", { class: "actions" }, again, adopt),
  ];
}
