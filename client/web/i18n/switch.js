/** The language switch. It reloads the page, which finds its seat again, and puts back what was being typed. */

import { ON_STAGE } from "../lib/address.js";
import { h, svg } from "../lib/dom.js";
import { MANIFEST } from "../lib/manifest.js";
import { setParameter } from "../lib/navigation.js";
import { recall, store } from "../lib/storage.js";
import { LANGUAGE } from "./catalogue.js";
import { t } from "./words.js";

const GLOBE = "M0-10A10 10 0 0 0 0 10A10 10 0 0 0 0-10Q-10 0 0 10Q10 0 0-10M-10 0H10";

export function languageSwitch() {
  // By then the screen that holds the switch is on the page.
  queueMicrotask(restoreBoxes);
  const menu = languageMenu(t("language.label"), LANGUAGE, switchTo);
  // For someone who cannot read the label.
  menu.prepend(svg("svg", { viewBox: "-11 -11 22 22", "aria-hidden": "true" }, svg("path", { d: GLOBE })));
  return menu;
}

/**
 * The languages, each named in its own words.
 * @param {string} label
 * @param {string} chosen
 * @param {(language: string) => unknown} choose Is given "" for `none`.
 * @param {string} [none] What to call the choice of no language, if there is that choice.
 */
export function languageMenu(label, chosen, choose, none) {
  const options = Object.entries(MANIFEST.languages).map(([language, { name }]) =>
    h("option", { value: language, lang: language, selected: language === chosen }, name),
  );
  const menu = h("select", { autocomplete: "off" }, none && h("option", { value: "" }, none), options);
  menu.addEventListener("change", () => choose(menu.value));
  return h("label", { class: "language" }, h("span", {}, label), menu);
}

/**
 * Has a reload, or whoever is given the address, get this value.
 * @param {"lang" | "second"} parameter
 * @param {string | null} language
 */
export function setInLink(parameter, language) {
  setParameter(parameter, language);
  store("sessionStorage", parameter, language);
}

/** @param {string} language */
function switchTo(language) {
  // The stage is often a tab of the host's browser, and its language is the audience's.
  if (!ON_STAGE) store("localStorage", "lang", language);
  const remembered = !ON_STAGE && recall("localStorage", "lang") === language;
  setInLink("lang", remembered ? null : language);
  const filled = boxes().map(({ type, value, checked }) => ({ type, value, checked }));
  store("sessionStorage", "boxes", filled);
  location.reload();
}

function restoreBoxes() {
  if (!boxes().length) return; // A screen that waits may come before the form.
  const filled = recall("sessionStorage", "boxes");
  store("sessionStorage", "boxes", null);
  if (!Array.isArray(filled)) return;
  for (const [place, box] of boxes().entries())
    if (filled[place]?.type === box.type) Object.assign(box, filled[place]);
}

/** A password is never stored. */
function boxes() {
  const found = document.querySelectorAll("main form input:not([type=password], [type=file])");
  return /** @type {HTMLInputElement[]} */ ([...found]);
}
