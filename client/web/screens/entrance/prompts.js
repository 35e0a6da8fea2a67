/** Fetches what runs the show, for those who run it: the crew's cue sheet, or a lone visitor's buttons. */

import { context } from "../../i18n/catalogue.js";
import { h, put } from "../../lib/dom.js";
import { liveParts } from "../../show/live.js";
import { problem, problemIn, reporting } from "../../ui/controls.js";
import { loadPart } from "../../ui/parts.js";
import { storageWarning } from "./foyer.js";

/** @import {Visit} from "../../net/visit.js" */

/** @param {Visit} visit */
export function promptsFor(visit) {
  const warning = storageWarning();
  return liveParts(visit, h("div", { class: "prompts" }), () => {
    // A visitor may invite a friend, and then there is a house after all.
    const alone = visit.demo && visit.house.count <= 1;
    context.name = alone ? "solo" : visit.forFriends && !visit.state.show ? "friends" : "";
    document.documentElement.classList.toggle("alone", alone);
    document.documentElement.classList.toggle("cued", visit.prompted && !visit.demo);
    return [
      visit.betweenRounds && warning && ["storage", () => warning],
      visit.inCrew && [`crew ${visit.demo}`, () => onceLoaded(visit)],
    ];
  });
}

export function loadCueSheet() {
  return loadPart("host", import("../host/cue-sheet.js"));
}

export function loadDemo() {
  return loadPart("demo", import("../demo/demo.js"));
}

/** @param {Visit} visit */
function onceLoaded(visit) {
  const holder = h("div", { class: "prompts" });
  reporting(
    async () => (await (visit.demo ? loadDemo() : loadCueSheet())).mount(visit, holder),
    (message) => {
      const trouble = problem();
      put(holder, trouble);
      problemIn(trouble, message);
    },
  );
  return holder;
}
