/** The running order on one sheet of paper, with its script. It is on the page only while the page prints. */

import { t } from "../../i18n/words.js";
import { h, styled } from "../../lib/dom.js";
import { said } from "../../show/cue.js";
import { nameOf } from "../../show/names.js";
import { actLine } from "../../show/title.js";
import { scriptLine } from "./own-act.js";
import { showOf } from "./repertoire.js";
import { programmeLine } from "./running-order.js";

/** @import {PartsRepertoire as Repertoire, ScriptLine} from "../../lib/protocol.js" */
/** @import {Visit} from "../../net/visit.js" */

/** The type is made smaller, from the first of these sizes in points to the second, until the script fits. */
const LARGEST_TYPE = 12;
const SMALLEST_TYPE = 6;
/** The height of Letter paper, which is shorter than A4, less its margins and a little to spare. */
const PAGE_PIXELS = 940;

/**
 * Has the browser print the script in place of the screen, for as long as `owner` is on the page.
 * @param {Visit} visit
 * @param {() => Repertoire | undefined} repertoire Once it has come.
 * @param {Element} owner
 */
export function printScript(visit, repertoire, owner) {
  function before() {
    if (!owner.isConnected) return removeEventListener("beforeprint", before);
    after();
    const known = repertoire();
    if (!known) return;
    const paper = sheet(visit, known);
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
  const { acts, played_as = acts } = showOf(visit);
  const lines = (/** @type {ScriptLine["section"]} */ wanted) =>
    repertoire.script.filter(({ section }) => section === wanted).map((each) => line(visit, each));
  const sections = played_as.map((act, place) => {
    const heading = t("printed.act", { place: place + 1, act: actLine(act, "name") });
    const first = played_as.indexOf(act);
    const repeat = first < place && [" ", h("small", {}, t("printed.repeat", { first: first + 1 }))];
    return section([heading, repeat], lines(place));
  });
  const script = h(
    "div",
    { class: "columns" },
    section(t("cueSheet.doors"), lines("doors")),
    sections,
    section(t("cueSheet.curtain"), lines("curtain")),
    section(t("printed.mishaps"), lines("mishaps")),
  );
  return h(
    "article",
    { class: "printed" },
    h("h1", {}, t("cueSheet.runningOrder"), " ", h("small", {}, programmeLine(repertoire, acts))),
    script,
  );
}

/**
 * It is printed before anyone has volunteered, and its magician is whoever has the seat, whoever called last.
 * @param {Visit} visit
 * @param {ScriptLine} line
 */
function line(visit, { moment, part, say, direction }) {
  const seat = visit.state.seats.magician;
  const names = {
    volunteer: t("printed.volunteer"),
    magician: seat ? nameOf(seat) : t("show.someone.magician"),
  };
  const aside = direction && [" ", h("em", {}, said(visit, direction, names))];
  const words = h("span", {}, scriptLine(visit, say, names), aside);
  return h("p", {}, h("b", {}, t(`printed.moments.${moment}`, { part: part + 1 })), words);
}

/**
 * @param {import("../../lib/dom.js").Child} heading
 * @param {Element[]} content
 */
function section(heading, content) {
  return h("section", {}, h("h2", {}, heading), content);
}
