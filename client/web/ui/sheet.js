/** Sheets: dialogs that slide over the show, which goes on behind them. */

import { phrase, t } from "../i18n/words.js";
import { h } from "../lib/dom.js";
import { actions, button, signButton } from "./controls.js";
import { dialog, openDialogs } from "./dialog.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Dialog} from "./dialog.js" */

/**
 * @param {string} title
 * @param {Child[]} content
 * @param {Element | null} [owner] The sheet goes when this leaves the page.
 */
export function openSheet(title, content, owner = document.querySelector(".room")) {
  const close = signButton("×", t("sheet.close"), () => sheet.close());
  /** @type {Dialog} */
  const sheet = dialog(
    { class: "sheet", "aria-label": title, onclose: () => sheet.remove() },
    h("div", { class: "sheet-top" }, h("h2", {}, title), close),
    h("div", { class: "sheet-body stack" }, ...content),
  );
  // Its parts fill it, so only the backdrop counts as the dialog itself. Closing before the click would let the
  // tap through to the page, and a selection that is dragged out of the sheet also ends in a click on it.
  let pressedBeside = false;
  sheet.addEventListener("pointerdown", ({ target }) => {
    pressedBeside = target === sheet;
  });
  sheet.addEventListener("click", ({ target }) => pressedBeside && target === sheet && sheet.close());
  owner?.append(sheet);
  sheet.showModal();
  return sheet;
}

export function closeSheets() {
  for (const sheet of openDialogs()) sheet.close();
}

/**
 * Asks before something that cannot be undone.
 * @param {string} question The key of a `title`, an `about` and a `yes`.
 * @param {Record<string, unknown>} [values]
 * @param {Child[]} [warnings] What else it would do, as things stand.
 * @returns {Promise<boolean>}
 */
export function confirmed(question, values, warnings = []) {
  return new Promise((resolve) => {
    const answers = actions(
      button(t("sheet.no"), () => sheet.close()),
      button(t(`${question}.yes`), () => sheet.close("yes"), "primary"),
    );
    const sheet = openSheet(t(`${question}.title`), [
      h("p", {}, phrase(`${question}.about`, values)),
      warnings.map((warning) => warning && h("p", { class: "warning" }, warning)),
      answers,
    ]);
    sheet.addEventListener("close", () => resolve(sheet.returnValue === "yes"));
  });
}

/**
 * A button with a line that says what it does.
 * @param {string} words The key of a `label` and an `about`.
 * @param {() => unknown} action
 * @param {string} [look]
 */
export function describedButton(words, action, look) {
  return h(
    "div",
    { class: "described" },
    button(t(`${words}.label`), action, look),
    h("small", {}, t(`${words}.about`)),
  );
}

/**
 * @param {Child} heading
 * @param {Child[]} content
 */
export function section(heading, ...content) {
  return h("section", { class: "stack" }, h("h3", {}, heading), ...content);
}
