/** A line for a performer to say just now. None of them hints at the method. */

import { phrase } from "../i18n/phrase.js";
import { h } from "../lib/dom.js";
import { prefer, preferences } from "../lib/preferences.js";
import { PATTER, SHOW } from "../strings/show.js";
import { button } from "../ui/controls.js";
import { blanks } from "./cue.js";
import { live, liveText } from "./live.js";

/** @import {Visit} from "../net/visit.js" */

/** @param {Visit} visit */
export function patter(visit) {
  const hush = () => {
    prefer("patter", false);
    visit.changed();
  };
  const off = button("×", hush, "quiet");
  off.setAttribute("aria-label", SHOW.patterOff);
  const words = liveText(visit, h("q"), () => phrase(line(visit), blanks(visit)));
  return live(
    visit,
    h("aside", { class: "patter verdict", "aria-label": SHOW.patter }, words, off),
    (aside) => {
      aside.hidden = !preferences.patter || !line(visit);
    },
  );
}

/** @param {Visit} visit */
function line({ state: { you, phase, receipt, round, explanation } }) {
  const moment = receipt ? (receipt.correct ? "hit" : "miss") : phase;
  const lines = PATTER[you.role]?.[moment];
  return lines && !explanation ? lines[(round - 1) % lines.length] : "";
}
