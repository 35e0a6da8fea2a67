/** The crew's line on the apprentice: who it is, how far they have got, and the way to name another. */

import { phrase, t } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { liveParts } from "../../show/live.js";
import { button } from "../../ui/controls.js";
import { openSheet } from "../../ui/sheet.js";
import { people } from "./people.js";

/** @param {import("../../net/visit.js").Visit} visit */
export function apprenticeLine(visit) {
  function choose() {
    /** @type {import("../../ui/dialog.js").Dialog} */
    const sheet = openSheet(t("cueSheet.anotherApprentice"), [people(visit, () => sheet.close())]);
  }

  return liveParts(visit, h("div", { class: "apprentice-line" }), () => {
    const { apprentice, show } = visit.state;
    if (!apprentice || !visit.betweenRounds || show?.scene === "curtain") return [];
    const { name, online, read, rows } = apprentice;
    const how = online ? (read < rows ? "learning" : "ready") : "offline";
    const words = phrase(`cueSheet.apprentice.${how}`, { name, read, rows });
    return [
      [JSON.stringify(apprentice), () => h("p", { role: "status" }, words)],
      visit.offered("configure", "apprentice") && [
        "change",
        () => button(t("cueSheet.apprentice.change"), choose, "quiet"),
      ],
    ];
  });
}
