/** "What I was sent": the magician's frames from seal to call, as they came. */

import { t } from "../../../i18n/words.js";
import { h } from "../../../lib/dom.js";
import { openSheet } from "../../../ui/sheet.js";

/** @param {import("../../../receipts/transcript.js").Transcript} transcript */
export function openTranscript({ round, frames, whole }) {
  openSheet(t("move.sent"), [
    h("p", {}, t("transcript.about", { round })),
    !whole && h("p", { class: "problem" }, t("transcript.partial")),
    h(
      "ol",
      { class: "frames", dir: "ltr", tabindex: 0, "aria-label": t("transcript.frames") },
      frames.map(frame),
    ),
    h("p", { class: "note" }, t("transcript.token")),
  ]);
}

/**
 * A frame, under the fields of it that could hold cards.
 * @param {string} text
 */
function frame(text) {
  const message = JSON.parse(text);
  const fields = ["hand", "row", "call"].filter((name) => name in message);
  return h(
    "li",
    {},
    fields.map((name) => h("mark", {}, `"${name}":${JSON.stringify(message[name])}`)),
    h("code", {}, text),
  );
}
