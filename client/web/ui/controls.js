/** Buttons, forms and switches that do something on the server, and say so when it is refused. */

import { has, t } from "../i18n/words.js";
import { h, put } from "../lib/dom.js";
import { Refusal } from "../net/refusal.js";
import { openDialogs } from "./dialog.js";
import { keepFocusInSight } from "./focus.js";

/** @import {Child} from "../lib/dom.js" */

const TOAST_MS = 7_000;

/**
 * Replaces the whole page.
 * @param {string} title
 * @param {Element} screen
 */
export function showScreen(title, screen) {
  document.title = title === t("entrance.product") ? title : t("entrance.title", { title });
  put(/** @type {HTMLElement} */ (document.getElementById("root")), screen);
  keepFocusInSight();
}

/**
 * A button that ignores further taps while its action is under way.
 * @param {Child} label
 * @param {() => unknown} action
 * @param {string} [look] A class.
 */
export function button(label, action, look = "") {
  /** @type {HTMLButtonElement} */
  const element = h("button", { type: "button", class: look, onclick: () => once(element, action) }, label);
  return element;
}

/**
 * A quiet button that shows only a sign, such as "×".
 * @param {string} sign
 * @param {string} label What a screen reader says instead.
 * @param {() => unknown} action
 */
export function signButton(sign, label, action) {
  const element = button(sign, action, "quiet");
  element.setAttribute("aria-label", label);
  return element;
}

/** @param {Child[]} controls Side by side, in the middle. */
export function actions(...controls) {
  return h("div", { class: "actions" }, ...controls);
}

/**
 * A form that shows a refusal under its fields and keeps what was typed. The refusal goes at the next
 * `input` event, which a card picker and an arranger also send.
 * @param {(trouble: Element) => unknown} submit Given the place for problems of its own.
 * @param {Child[]} fields
 */
export function form(submit, ...fields) {
  const trouble = problem();
  const element = h("form", { class: "stack" }, ...fields, trouble);
  element.addEventListener("input", () => put(trouble));
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    put(trouble);
    once(
      element,
      () => submit(trouble),
      (message) => problemIn(trouble, message),
    );
  });
  return element;
}

/**
 * @param {string} label
 * @param {Element} input
 */
export function field(label, input) {
  return h("label", { class: "field" }, label, input);
}

/**
 * @param {HTMLInputElement} input A checkbox or a radio button.
 * @param {string} words The key of a `label`, and perhaps of an `about`.
 */
export function choice(input, words) {
  const about = has(`${words}.about`) && h("small", {}, t(`${words}.about`));
  return h("label", { class: "choice" }, input, h("span", {}, t(`${words}.label`), about));
}

/**
 * A checkbox that follows `read`. Call `update` whenever that may have changed.
 * @param {string} words As for `choice`.
 * @param {() => {on: boolean, enabled?: boolean}} read
 * @param {(on: boolean) => unknown} write
 */
export function toggle(words, read, write) {
  const box = h("input", { type: "checkbox" });
  const update = () => {
    const { on, enabled = true } = read();
    if (!box.hasAttribute("aria-busy")) box.checked = on;
    box.disabled = !enabled;
  };
  box.addEventListener("change", () => once(box, () => write(box.checked)).then(update));
  update();
  return { element: choice(box, words), update };
}

/** A place for a problem, which takes no room until it has one. */
export function problem() {
  return h("p", { class: "problem", role: "alert" });
}

/**
 * @param {Element} place
 * @param {Child} message
 */
export function problemIn(place, message) {
  if (place.textContent === message) return;
  put(place, message);
  place.scrollIntoView({ block: "nearest" });
}

/**
 * Does something, and tells the person if it is refused.
 * @param {() => unknown} action
 * @param {(message: Child) => void} [report]
 */
export async function reporting(action, report = toast) {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    report(await error.say());
  }
}

/**
 * Says for a few seconds why something was refused, above any open sheet.
 * @param {Child} message
 */
function toast(message) {
  const notice = h("p", { class: "problem toast", role: "alert" }, message);
  dismissToast();
  document.addEventListener("input", dismissToast, { once: true });
  (openDialogs().pop() ?? document.body).append(notice);
  setTimeout(() => notice.remove(), TOAST_MS);
}

function dismissToast() {
  document.querySelector(".toast")?.remove();
}

/**
 * The control is marked busy and not disabled, since disabling it would drop the keyboard's focus.
 * @param {Element} control
 * @param {() => unknown} action
 * @param {(message: Child) => void} [report]
 */
async function once(control, action, report) {
  if (control.hasAttribute("aria-busy")) return;
  control.setAttribute("aria-busy", "true");
  dismissToast();
  await reporting(action, report).finally(() => control.removeAttribute("aria-busy"));
}
