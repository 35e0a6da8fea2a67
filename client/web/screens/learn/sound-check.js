/** The sound check: name the card for each row that the server chooses, then hear which convention you use. */

import { t, worded, wordedField } from "../../i18n/words.js";
import { h, put } from "../../lib/dom.js";
import { Drafts, eraseDrafts } from "../../lib/drafts.js";
import { performedMethod, performIn } from "../../lib/last-method.js";
import { pageAddress, setParameter } from "../../lib/navigation.js";
import { ask, attempts } from "../../teaching/api.js";
import { actions } from "../../ui/controls.js";
import { answering, heading, turnTo } from "./answering.js";
import { partAddress } from "./frame.js";
import { performingLine } from "./performing.js";

/** @import {Finding, Method} from "../../teaching/replies.js" */

/** @param {Method} method */
export function soundCheck(method) {
  if (method.no_sound_check)
    return h("p", { class: "centred" }, worded(method.no_sound_check_words, method.no_sound_check));
  const { problem, attempt } = attempts();
  const table = h("section", { class: "stack drill" });
  const drafts = new Drafts("sound-check", method.name);

  /**
   * @param {string[]} calls Each is a row and then the card that was named.
   * @param {boolean} [typed]
   */
  function proceed(calls, typed) {
    attempt(async () => {
      const reply = await ask("sound-check", { method: method.name, calls: calls.join(";") });
      // A pass that a reload or Back shows again must not undo a later choice.
      const isNew = calls.length > (drafts.get("calls")?.length ?? 0);
      if (isNew && "finding" in reply && reply.finding.verdict === "same") agree(method.name);
      drafts.set("calls", calls);
      if (!("row" in reply)) eraseDrafts("sound-check-row");
      const parts =
        "row" in reply
          ? asking(reply.row, calls)
          : findingParts(reply.finding, starter(t("soundCheck.again")));
      const back = () => proceed(calls.slice(0, -1));
      const undo = h("button", { type: "button", class: "quiet", onclick: back }, t("soundCheck.undo"));
      // A stray tap can end the check, so that too can be taken back.
      const undoable = calls.length > 0 && ("row" in reply || reply.finding.verdict === "none");
      put(table, parts, undoable && actions(undo));
      turnTo(table, typed);
    });
  }

  /**
   * @param {string[]} cards
   * @param {string[]} calls
   */
  function asking(cards, calls) {
    const begun = new Drafts("sound-check-row", `${method.name} ${calls}`);
    return [
      heading(t("soundCheck.ask", { row: calls.length + 1 })),
      ...answering(method, { cards, wants: "card", choices: [] }, begun, ({ answer, typed }) =>
        proceed([...calls, `${cards.join(" ")} ${answer.replaceAll(";", " ")}`], typed),
      ),
    ];
  }

  /** @param {string} text */
  function starter(text) {
    return h("button", { type: "button", class: "primary", onclick: () => proceed([]) }, text);
  }

  put(
    table,
    heading(t("soundCheck.title")),
    h("p", {}, t("soundCheck.why")),
    h("p", {}, t("soundCheck.how")),
    actions(starter(t("soundCheck.start"))),
  );
  if (drafts.get("calls")) proceed(drafts.get("calls"));
  return h("div", { class: "stack" }, table, problem);
}

/**
 * @param {Finding} finding
 * @param {HTMLElement} again
 */
function findingParts(finding, again) {
  const { verdict, method, notes, notes_words, offer } = finding;
  const title = heading(t(`soundCheck.verdicts.${verdict}`));
  title.className = verdict === "same" ? "right" : "miss";
  const adopt =
    verdict === "different" &&
    method &&
    h(
      "a",
      { class: "button", href: partAddress("crib", method), onclick: () => switchTo(method) },
      t("soundCheck.adopt"),
    );
  const own =
    offer &&
    h("a", { class: "button", href: pageAddress(`?host&method=${offer}`) }, t("move.ownOffer.label"));
  return [
    title,
    h("p", { class: "marking" }, wordedField(finding, "text")),
    notes.length > 0 &&
      h(
        "ul",
        { class: "notes" },
        notes.map((note, place) => h("li", {}, worded(notes_words?.[place], note))),
      ),
    verdict === "same" && method && performingLine(method),
    actions(again, adopt, own),
  ];
}

/** @param {string} method */
function agree(method) {
  // Those who perform `choice` are sent to take the check in a classic convention, and still perform `choice`.
  if (!performedMethod()?.startsWith("choice")) performIn(method);
}

/** @param {string} method */
function switchTo(method) {
  performIn(method);
  setParameter("method", method); // For Back.
}
