/** "What I was sent": the magician's frames from seal to call, as they came. */

import { fill } from "../../i18n/phrase.js";
import { h } from "../../lib/dom.js";
import { TRANSCRIPT } from "../../strings/sheets.js";
import { MOVES } from "../../strings/show.js";
import { openSheet } from "../../ui/sheet.js";

/** @param {import("../../receipts/transcript.js").Transcript} transcript */
export function openTranscript({ round, frames, whole }) {
  openSheet(MOVES.sent, [
    h("p", {}, fill(TRANSCRIPT.about, { round })),
    !whole && h("p", { class: "problem" }, TRANSCRIPT.partial),
    h("ol", { class: "frames", dir: "ltr", tabindex: 0, "aria-label": TRANSCRIPT.frames }, frames.map(frame)),
    h("p", { class: "note" }, TRANSCRIPT.token),
  ]);
}

/**
 * A frame, under the fields of it that could hold cards.
 * @param {string} text
 */
function frame(text) {
  const fields = text.match(/"(?:hand|row|call)":(?:null|\[[^\]]*\]|"\w*")/g) ?? [];
  return h(
    "li",
    {},
    fields.map((field) => h("mark", {}, field)),
    h("code", {}, text),
  );
}
