/** Putting one's own programme together, act by act. */

import { spaced } from "../../i18n/render.js";
import { t } from "../../i18n/words.js";
import { h, put } from "../../lib/dom.js";
import { actLine } from "../../show/title.js";
import { signButton } from "../../ui/controls.js";
import { actWords } from "./repertoire.js";

/** @import {PartsRepertoire as Repertoire} from "../../lib/protocol.js" */

/**
 * @param {Repertoire} repertoire
 * @param {string[]} acts Edited in place.
 * @param {() => void} onChange
 */
export function actList(repertoire, acts, onChange) {
  const list = h("ol", { class: "own-acts" });
  const count = h("p", { class: "note", role: "status" });
  const adders = Object.keys(repertoire.acts).map((act) =>
    signButton(`+ ${actLine(act, "name")}`, t("programme.add", { act: actWords(act) }), () => {
      if (acts.length < repertoire.most_acts) acts.push(act);
      changed();
    }),
  );

  /**
   * @param {number} from
   * @param {number} to
   * @param {number} control The place, in its line, of the button that should keep the focus.
   */
  function move(from, to, control) {
    if (to < 0 || to >= acts.length) return;
    acts.splice(to, 0, ...acts.splice(from, 1));
    changed();
    list.children[to].querySelectorAll("button")[control].focus();
  }

  /** @param {number} place */
  function remove(place) {
    acts.splice(place, 1);
    changed();
    (list.children[Math.min(place, acts.length - 1)]?.querySelectorAll("button")[2] ?? adders[0]).focus();
  }

  /**
   * @param {string} name
   * @param {number} place
   */
  function line(name, place) {
    const act = actWords(name);
    return h(
      "li",
      {},
      h(
        "span",
        {},
        actLine(name, "name"),
        h("small", {}, spaced([[actLine(name, "question")], [actLine(name, "answer")]])),
      ),
      signButton("↑", t("programme.earlier", { act }), () => move(place, place - 1, 0)),
      signButton("↓", t("programme.later", { act }), () => move(place, place + 1, 1)),
      signButton("×", t("programme.remove", { act }), () => remove(place)),
    );
  }

  function draw() {
    const most = repertoire.most_acts;
    put(list, acts.map(line));
    put(
      count,
      acts.length < most ? t("programme.count", { acts: acts.length, most }) : t("programme.full", { most }),
    );
    for (const adder of adders) adder.setAttribute("aria-disabled", `${acts.length >= most}`);
  }

  function changed() {
    draw();
    onChange();
  }

  draw();
  // The list grows below the buttons, so that they stay under the finger.
  return h("div", { class: "stack tight" }, h("div", { class: "adders" }, adders), list, count);
}
