/** A whole method on one sheet, which prints on one page. */

import { workingStep } from "../cards/pictures.js";
import { fill } from "../i18n/phrase.js";
import { h, put } from "../lib/dom.js";
import { CRIB, METHOD } from "../strings/learn.js";
import { ask, attempts } from "./api.js";
import { exampleLine } from "./example.js";

/** @param {import("./replies.js").Method} method */
export function cribSheet(method) {
  const { problem, attempt } = attempts();
  const sheet = h("article", { class: "crib stack" }, problem);
  attempt(async () => {
    const { name, sections, example } = await ask("crib", { method: method.name });
    const print = h(
      "button",
      { type: "button", class: "primary", onclick: () => window.print() },
      CRIB.print,
    );
    put(
      sheet,
      h("div", { class: "learn-top" }, h("h2", {}, fill(CRIB.title, { name })), print),
      sections.map(({ heading, step }) => h("section", {}, h("h3", {}, heading), workingStep(step))),
      h("section", {}, h("h3", {}, METHOD.example), exampleLine(example, METHOD.example)),
    );
  });
  return sheet;
}
