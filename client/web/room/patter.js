/** A line for a performer to say just now. None of them hints at the method. */

import { has, phrase, t } from "../i18n/words.js";
import { h } from "../lib/dom.js";
import { prefer, preferences } from "../lib/preferences.js";
import { button } from "../ui/controls.js";
import { blanks } from "./cue.js";
import { live, liveText } from "./live.js";
import { beforeReading, isAloud } from "./moment.js";

/** @import {Visit} from "../net/visit.js" */

/** @param {Visit} visit */
export function patter(visit) {
  const hush = () => {
    prefer("patter", false);
    visit.changed();
  };
  const off = button("×", hush, "quiet");
  off.setAttribute("aria-label", t("show.patterOff"));
  const words = liveText(visit, h("q"), () => {
    const key = line(visit);
    return key && phrase(key, blanks(visit));
  });
  return live(
    visit,
    h("aside", { class: "patter verdict", "aria-label": t("show.patter") }, words, off),
    (aside) => {
      aside.hidden = !preferences.patter || !line(visit);
    },
  );
}

/**
 * The key of the line, if there is one. Rounds take a moment's lines in turn.
 * @param {Visit} visit
 */
function line({ state }) {
  if (scripted(state)) return null;
  const { you, phase, receipt, round, explanation } = state;
  const aloud =
    phase === "guessing" && isAloud(state) && (beforeReading(state) ? "beforeReading" : "reading");
  const moment = receipt ? (receipt.correct ? "hit" : "miss") : aloud || phase;
  const key = (/** @type {number} */ place) => `patter.${you.role}.${moment}.${place + 1}`;
  let count = 0;
  while (has(key(count))) count++;
  return count && !explanation ? key((round - 1) % count) : null;
}

/**
 * Whether a programme's script does the talking: always for whoever reads it, and for the other performers
 * whenever these lines, which are about one volunteer and a magician's call, would not fit.
 * @param {Visit["state"]} state
 */
function scripted({ show, you, host, settings, seats }) {
  if (!show) return false;
  const usual = show.scene === "round" && !settings.house_picks && !seats.volunteer?.bot;
  return you.host || !host?.online || !usual;
}
