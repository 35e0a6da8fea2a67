/** What the show has told the house so far: its clues and the evidence, or its crib. */

import { t } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { clues, evidence } from "../../show/evidence.js";
import { onceWorded } from "../../show/explaining.js";

/** @import {State} from "../../lib/protocol.js" */

/**
 * Whether this act is one that the house is meant to work out.
 * @param {State} state
 */
export function hasNotes({ show }) {
  return !!show?.study && !!(show.study === "crib" ? show.crib : show.evidence)?.length;
}

/**
 * It scrolls by itself where the screen is short, so the keyboard must be able to reach it.
 * @param {State} state
 */
export function notes(state) {
  const { show } = state;
  const crib = show?.study === "crib" && show.crib;
  return h(
    "section",
    { class: "notes", tabindex: 0, "aria-label": crib ? t("play.crib") : t("play.notes") },
    crib
      ? h("div", { class: "pocket-crib" }, crib.map(onceWorded))
      : [!!show?.clues?.length && clues(state), exhibits(state)],
  );
}

/** @param {State} state */
export function exhibits(state) {
  return h("div", {}, h("p", { class: "caption" }, t("play.evidence")), evidence(state));
}
