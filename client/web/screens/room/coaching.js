/** What only the performers' screens say: the method that they are in, and why a call may have missed. */

import { loadWords } from "../../i18n/catalogue.js";
import { phrase, t, worded } from "../../i18n/words.js";
import { h, put } from "../../lib/dom.js";
import { liveText } from "../../show/live.js";
import { intervalOf } from "../../show/moment.js";

/** @import {Explanation} from "../../lib/protocol.js" */
/** @import {Visit} from "../../net/visit.js" */

/** @param {Visit} visit */
export function methodLine(visit) {
  return liveText(visit, h("small", { class: "method-line" }), () => {
    const { method, show } = visit.state;
    // At an act's title `method` is still the room's, and the cue names the act's.
    const changing = intervalOf(visit.state) === "title" && show?.method;
    return visit.performing && !!method && !changing && phrase("play.method", { method });
  });
}

/**
 * Its words are the learner's, so they are fetched only now. Failing that, the server's English will do.
 * @param {Explanation} why
 */
export function diagnosis(why) {
  const words = h("p");
  loadWords("learn")
    .catch(() => {})
    .then(() => put(words, worded(why, why.text)));
  return h(
    "section",
    { class: "diagnosis verdict", "aria-live": "polite" },
    h("h2", {}, t("play.diagnosis")),
    words,
  );
}
