/** The running order on one sheet of paper, with its script. It is on the page only while the page prints. */

import { t } from "../i18n/words.js";
import { h, styled } from "../lib/dom.js";
import { actName } from "../room/panels/repertoire.js";
import { showOf } from "./move.js";
import { programmeLine } from "./running-order.js";
import { directionKey, lineKey, playedAt, titleMoment, written } from "./script.js";

/** @import {Visit} from "../net/visit.js" */
/** @import {Repertoire} from "../room/panels/repertoire.js" */
/** @import {Beat} from "./script.js" */

const ROUND = ["choosing", "arranging", "guessing", "reading", "called", "hit"];
/** The type is made smaller, from the first of these sizes in points to the second, until the script fits. */
const LARGEST_TYPE = 12;
const SMALLEST_TYPE = 6;
/** The height of Letter paper, which is shorter than A4, less its margins and a little to spare. */
const PAGE_PIXELS = 940;

/**
 * Has the browser print the script in place of the screen, for as long as `owner` is on the page.
 * @param {Visit} visit
 * @param {Repertoire} repertoire
 * @param {Element} owner
 */
export function printScript(visit, repertoire, owner) {
  function before() {
    if (!owner.isConnected) return removeEventListener("beforeprint", before);
    after();
    const paper = sheet(visit, repertoire);
    document.body.append(paper);
    fit(paper);
    document.documentElement.classList.add("printing-script");
    addEventListener("afterprint", after, { once: true });
  }

  function after() {
    document.querySelector(".printed")?.remove();
    document.documentElement.classList.remove("printing-script");
  }

  addEventListener("beforeprint", before);
}

/** @param {HTMLElement} paper */
function fit(paper) {
  for (let size = LARGEST_TYPE; size >= SMALLEST_TYPE; size -= 0.25)
    if (styled(paper, { type: `${size}pt` }).offsetHeight <= PAGE_PIXELS) return;
}

/**
 * @param {Visit} visit
 * @param {Repertoire} repertoire
 */
function sheet(visit, repertoire) {
  const { acts } = showOf(visit);
  const played = acts.map((_, place) => playedAt(visit, place));
  const alone = (/** @type {string} */ moment) => lines(visit, [{ act: "any", moment, part: 0 }]);
  const sections = played.map((act, place) => {
    const heading = t("printed.act", { place: place + 1, act: actName(act) });
    if (titleMoment(played, place) === "title")
      return section(heading, lines(visit, beats(act, repertoire.acts[act])));
    return section(
      [heading, " ", h("small", {}, t("printed.repeat", { first: played.indexOf(act) + 1 }))],
      [],
    );
  });
  const script = h(
    "div",
    { class: "columns" },
    section(t("cueSheet.doors"), alone("doors")),
    sections,
    section(t("cueSheet.curtain"), alone("curtain")),
    section(t("printed.mishaps"), [...alone("miss"), ...alone("cancelled")]),
  );
  return h(
    "article",
    { class: "printed" },
    h("h1", {}, t("cueSheet.runningOrder"), " ", h("small", {}, programmeLine(repertoire, acts))),
    script,
  );
}

/**
 * @param {string} act
 * @param {Repertoire["acts"][string]} plan
 * @returns {Beat[]}
 */
function beats(act, { scenes, dealt }) {
  const round = ROUND.filter((moment) => !dealt || moment !== "choosing");
  return scenes.flatMap((scene, place) => {
    const part = scenes.slice(0, place).filter((earlier) => earlier === scene).length;
    return (scene === "round" ? round : [scene]).map((moment) => ({ act, moment, part }));
  });
}

/**
 * A line that several rounds of an act share is printed once.
 * @param {Visit} visit
 * @param {Beat[]} all
 */
function lines(visit, all) {
  const keys = all.map((beat) => lineKey(visit, beat));
  return all.flatMap((beat, place) => {
    const key = keys[place];
    if (!key || keys.indexOf(key) < place) return [];
    const direction = beat.moment === "title" && directionKey(visit, beat);
    const words = h(
      "span",
      {},
      written(visit, key),
      direction && [" ", h("em", {}, written(visit, direction))],
    );
    return [h("p", {}, h("b", {}, t(`printed.moments.${beat.moment}`, { part: beat.part + 1 })), words)];
  });
}

/**
 * @param {import("../lib/dom.js").Child} heading
 * @param {Element[]} content
 */
function section(heading, content) {
  return h("section", {}, h("h2", {}, heading), content);
}
