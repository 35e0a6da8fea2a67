/** A whole method on one sheet, which prints on one page. */

import { workingStep } from "../../cards/pictures.js";
import { t, wordedField } from "../../i18n/words.js";
import { h, put } from "../../lib/dom.js";
import { ask, attempts } from "../../teaching/api.js";
import { exampleLine } from "../../teaching/example.js";
import { button } from "../../ui/controls.js";

/** @param {import("../../teaching/replies.js").Method} method */
export function cribSheet(method) {
  const { problem, attempt } = attempts();
  const sheet = h("article", { class: "crib stack" }, problem);
  attempt(async () => {
    const { name, sections, example, worked } = await ask("crib", { method: method.name });
    const print = button(t("crib.print"), () => window.print(), "primary");
    put(
      sheet,
      h("div", { class: "learn-top" }, h("h2", {}, t("crib.title", { name })), print),
      sections.map((part) =>
        h("section", {}, h("h3", {}, wordedField(part, "heading")), workingStep(part.step)),
      ),
      h(
        "section",
        {},
        h("h3", {}, t("method.example")),
        exampleLine(example, t("method.example")),
        h("div", { class: "stack worked" }, worked.map(workingStep)),
      ),
    );
  });
  return sheet;
}
