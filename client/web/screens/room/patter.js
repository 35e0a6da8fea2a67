/** A line for a performer to say just now. None of them hints at the method. */

import { t } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { prefer, preferences } from "../../lib/preferences.js";
import { said } from "../../show/cue.js";
import { live, liveText } from "../../show/live.js";
import { signButton } from "../../ui/controls.js";

/** @import {Visit} from "../../net/visit.js" */

/** @param {Visit} visit */
export function patter(visit) {
  const hush = () => {
    prefer("patter", false);
    visit.changed();
  };
  const off = signButton("×", t("show.patterOff"), hush);
  const words = liveText(visit, h("q"), () => said(visit, line(visit)));
  return live(
    visit,
    h("aside", { class: "patter verdict", "aria-label": t("show.patter") }, words, off),
    (aside) => {
      aside.hidden = !preferences.patter || !line(visit);
    },
  );
}

/**
 * A line of the programme's script is on the cue sheet instead.
 * @param {Visit} visit
 */
function line({ cue: { say } }) {
  return say?.startsWith("page.patter.") ? say : null;
}
