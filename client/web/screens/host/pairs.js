/** The pairs on the cue sheet: who is stuck, and behind that how far each has got. */

import { phrase, t } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { liveParts, liveText } from "../../show/live.js";
import { nameOf } from "../../show/names.js";

/** @import {Keyed} from "../../lib/dom.js" */
/** @import {PartsPair as Pair} from "../../lib/protocol.js" */
/** @import {Visit} from "../../net/visit.js" */

const MOST_NAMED = 4;

/** @param {Visit} visit */
export function pairList(visit) {
  const tables = () => visit.duets?.tables ?? [];
  const summary = liveText(visit, h("summary"), () => {
    const stuck = tables().flatMap(({ players, stuck }) => players.filter(({ member }) => member === stuck));
    const names = stuck.slice(0, MOST_NAMED).map(nameOf);
    if (stuck.length > MOST_NAMED) names.push(t("show.more", { count: stuck.length - MOST_NAMED }));
    return names.length ? h("strong", {}, phrase("cueSheet.stuck", { names })) : t("cueSheet.pairs");
  });
  const list = liveParts(visit, h("ul", { tabindex: 0, "aria-label": t("cueSheet.pairs") }), () => {
    const more = (visit.duets?.pairs ?? 0) - tables().length;
    const stuckFirst = [...tables()].sort((a, b) => Number(!a.stuck) - Number(!b.stuck));
    return [
      ...stuckFirst.map((pair) => /** @type {Keyed} */ ([JSON.stringify(pair), () => line(pair)])),
      more > 0 && [`+${more}`, () => h("li", {}, t("show.more", { count: more }))],
    ];
  });
  return h("details", { open: matchMedia("(min-width: 60rem)").matches }, summary, list);
}

/** @param {Pair} pair */
function line({ players, played, right, stuck }) {
  const names = players.map((each) => h("bdi", { class: each.member === stuck && "stuck" }, nameOf(each)));
  const joined = names.flatMap((name, place) => (place ? ["·", name] : [name]));
  return h("li", {}, joined, h("small", {}, t("cueSheet.pairRight", { right, played })));
}
