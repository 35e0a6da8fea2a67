/** Modal dialogs. Safari before 15.4 has no `<dialog>`, so there the element is given what this page uses of one. */

import { h } from "../lib/dom.js";
import { catchBack, closeOnBack } from "./back-button.js";

/** @typedef {HTMLElement & {readonly open: boolean, returnValue: string, showModal(): void, close(value?: string): void}} Dialog */

const FOCUSABLE = "a[href], summary, :is(button, input, select, textarea):enabled, [tabindex='0']";

closeOnBack(openDialogs);

/**
 * A dialog, closed, built like `h`. A press on its backdrop has the dialog itself as its target. Back closes it.
 * @param {import("../lib/dom.js").Props} props
 * @param {import("../lib/dom.js").Child[]} children
 * @returns {Dialog}
 */
export function dialog(props, ...children) {
  const element = /** @type {Dialog} */ (h("dialog", props, ...children));
  new MutationObserver(() => element.open && catchBack()).observe(element, { attributeFilter: ["open"] });
  return "showModal" in /** @type {object} */ (element) ? element : imitate(element);
}

/** The open dialogs, with the topmost last. */
export function openDialogs() {
  return /** @type {Dialog[]} */ ([...document.querySelectorAll("dialog[open]")]);
}

/** @param {Dialog} element */
function imitate(element) {
  const backdrop = h("div", { class: "imitation-backdrop" });
  let focused = document.activeElement;
  for (const type of /** @type {const} */ (["pointerdown", "click"]))
    backdrop.addEventListener(type, (event) => element.dispatchEvent(new PointerEvent(type, event)));
  element.addEventListener("keydown", (event) => {
    if (event.key === "Escape") element.close();
    if (event.key === "Tab") wrapFocus(element, event);
  });
  element.classList.add("imitation");
  element.setAttribute("role", "dialog");
  element.setAttribute("aria-modal", "true");
  element.tabIndex = -1;
  Object.defineProperty(element, "open", { get: () => element.hasAttribute("open") });
  return Object.assign(element, {
    returnValue: "",
    showModal() {
      focused = document.activeElement;
      element.before(backdrop);
      element.setAttribute("open", "");
      element.focus();
    },
    close(value = element.returnValue) {
      if (!element.open) return;
      element.returnValue = value;
      element.removeAttribute("open");
      backdrop.remove();
      if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
      queueMicrotask(() => element.dispatchEvent(new Event("close")));
    },
  });
}

/**
 * Keeps Tab within the dialog.
 * @param {Dialog} element
 * @param {KeyboardEvent} event
 */
function wrapFocus(element, event) {
  const stops = /** @type {HTMLElement[]} */ ([...element.querySelectorAll(FOCUSABLE)]).filter(
    (stop) => stop.offsetParent,
  );
  if (event.shiftKey) stops.reverse();
  if (event.target !== element && event.target !== stops[stops.length - 1]) return;
  event.preventDefault();
  stops[0]?.focus();
}
