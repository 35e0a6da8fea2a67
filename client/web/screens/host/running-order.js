/** The programme at a glance, and the quieter ways to move about in it. */

import { t } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { live, liveParts, liveText } from "../../show/live.js";
import { actLine } from "../../show/title.js";
import { actions, button } from "../../ui/controls.js";
import { confirmed } from "../../ui/sheet.js";
import { openOwnAct } from "./own-act.js";
import { openProgrammes } from "./programme.js";
import { duration, programmeOf, showOf } from "./repertoire.js";

/** @import {Keyed} from "../../lib/dom.js" */
/** @import {Visit} from "../../net/visit.js" */
/** @import {PartsRepertoire as Repertoire} from "../../lib/protocol.js" */

/**
 * @param {Visit} visit
 * @param {() => Repertoire | undefined} repertoire Once it has come.
 * @param {() => void} moved Called when one of its buttons has moved the show.
 */
export function runningOrder(visit, repertoire, moved) {
  const acts = liveParts(visit, h("ol", { class: "acts" }), () => actLines(visit));
  const heading = liveParts(visit, h("div"), () => {
    const known = repertoire();
    const words = known && programmeLine(known, showOf(visit).acts);
    return [!!words && [words, () => h("p", { class: "note" }, words)]];
  });
  const wait = liveText(
    visit,
    h("p", { class: "note" }),
    () => visit.can("configure") && !visit.can("next") && t("cueSheet.betweenRounds"),
  );
  return h("div", { class: "running-order" }, heading, acts, steering(visit, moved), paperwork(visit), wait);
}

/**
 * Its name and how long it takes.
 * @param {Repertoire} repertoire
 * @param {readonly string[]} acts
 */
export function programmeLine(repertoire, acts) {
  return [t(`programme.kinds.${programmeOf(repertoire, acts)}.label`), duration(repertoire, acts)].join(
    " · ",
  );
}

/**
 * @param {Visit} visit
 * @returns {Keyed[]}
 */
function actLines(visit) {
  const { acts, act, scene, playing, played_as = acts } = showOf(visit);
  const now = scene === "doors" ? -1 : scene === "curtain" ? acts.length : act;
  return played_as.map((each, place) => {
    const name = actLine(place === now ? playing : each, "name");
    const props = { class: place < now ? "played" : "", "aria-current": place === now && "step" };
    return [JSON.stringify([place, name, props]), () => h("li", props, name)];
  });
}

/**
 * @param {Visit} visit
 * @param {() => void} moved
 */
function steering(visit, moved) {
  /** @param {"back" | "skip" | "curtain"} to */
  async function go(to) {
    const { step } = showOf(visit);
    if (to === "curtain" && !(await confirmed("cueSheet.curtainQuestion"))) return;
    await visit.send({ type: "next", step, to });
    moved();
  }

  const buttons = /** @type {const} */ (["back", "skip", "curtain"]).map((to) =>
    live(
      visit,
      button(t(`cueSheet.go.${to}`), () => go(to), "quiet"),
      (element) => {
        element.hidden = !visit.can("configure");
        element.disabled = !visit.offered("next", to);
      },
    ),
  );
  return actions(buttons);
}

/** @param {Visit} visit */
function paperwork(visit) {
  const change = button(t("programme.change"), () => openProgrammes(visit), "quiet");
  const element = actions(
    change,
    button(t("ownAct.label"), () => openOwnAct(visit), "quiet"),
    button(t("cueSheet.print"), () => print(), "quiet"),
  );
  return live(visit, element, () => {
    change.hidden = !visit.can("configure");
    change.disabled = !visit.offered("configure", "programme");
  });
}
