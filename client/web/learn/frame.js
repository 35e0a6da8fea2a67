/** What the learning pages share: the spoiler warning, the way between them, and the choice of method. */

import { card } from "../cards/card.js";
import { languageSwitch } from "../i18n/switch.js";
import { t } from "../i18n/words.js";
import { address } from "../lib/address.js";
import { h, put } from "../lib/dom.js";
import { dialog } from "../ui/dialog.js";
import { ask, attempts } from "./api.js";
import { methodPicker } from "./method-picker.js";
import { lastMethod } from "./progress.js";

/** @import {Method} from "./replies.js" */
/** @typedef {"lesson" | "crib" | "drills" | "sound-check"} Part */

/** @type {Record<Part, string>} */
const PATHS = {
  lesson: "learn",
  crib: "learn?part=crib",
  drills: "practice",
  "sound-check": "practice?part=sound-check",
};
const WARNED = "fifthcard.warned";

/**
 * The address of a part. It carries the method, so partners can share it.
 * @param {Part} part
 * @param {string} method
 */
export function partAddress(part, method) {
  const url = new URL(address(PATHS[part]));
  url.searchParams.set("method", method);
  return url.href;
}

/** @param {string} name */
export function recall(name) {
  return new URLSearchParams(location.search).get(name) ?? undefined;
}

/**
 * Puts a choice in the page's address, so that a reload keeps it.
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  const url = new URL(location.href);
  url.searchParams.set(name, value);
  history.replaceState(null, "", url);
}

/**
 * Shows a part behind the spoiler warning, and builds it anew whenever the method changes.
 * @param {HTMLElement} root
 * @param {Part} part
 * @param {(method: Method) => Element} build
 */
export async function mountPart(root, part, build) {
  document.title = t("learn.title", { part: t(`learn.parts.${part}`) });
  await warn(root);
  document.documentElement.dataset.part = part;
  const { problem, attempt } = attempts();
  const nav = h("nav", { "aria-label": t("learn.sections") });
  const main = h("main");
  const chooser = methodChooser(open);

  /** @param {string | undefined} name */
  function open(name) {
    return attempt(async () => {
      const method = await ask("method", { method: name });
      remember("method", method.name);
      chooser.show(method.name);
      put(nav, links(part, method.name));
      put(main, h("h1", { class: "unseen" }, t(`learn.parts.${part}`)), build(method));
    });
  }

  const home = h("a", { class: "learn-home", href: address("") }, t("learn.home"));
  const top = h("div", { class: "learn-top" }, home, chooser.button);
  put(
    root,
    h(
      "div",
      { class: "page learn" },
      h("header", {}, top, chooser.panel, nav, problem),
      main,
      languageSwitch(),
    ),
  );
  await open(recall("method") ?? lastMethod());
}

/**
 * @param {Part} current
 * @param {string} method
 */
function links(current, method) {
  return /** @type {Part[]} */ (Object.keys(PATHS)).map((part) =>
    h(
      "a",
      { href: partAddress(part, method), "aria-current": part === current && "page" },
      t(`learn.parts.${part}`),
    ),
  );
}

/**
 * A button that names the method, and the picker that it opens. A choice applies when the picker closes.
 * @param {(method?: string) => void} onChosen Given nothing for the default.
 */
function methodChooser(onChosen) {
  const label = h("span", {}, t("method.legend"));
  const button = h("button", { type: "button", class: "learn-method", "aria-haspopup": "dialog" }, label);
  const panel = dialog({ class: "learn-methods", "aria-label": t("method.legend") });
  /** @type {string | undefined} */
  let shown;
  let chosen = shown;

  button.addEventListener("click", () => {
    chosen = shown;
    const done = h(
      "button",
      { type: "button", class: "primary", onclick: () => panel.close() },
      t("learn.done"),
    );
    const picker = methodPicker({ value: shown, onChange: choose });
    put(panel, h("div", { class: "learn-top" }, h("h2", {}, t("method.legend")), done), picker);
    panel.showModal();
  });
  panel.addEventListener("close", apply);

  /** @param {string} method */
  function choose(method) {
    chosen = method;
    // The server's word on the last change may arrive after the picker has closed.
    if (!panel.open) apply();
  }

  function apply() {
    if (shown === undefined || chosen !== shown) onChosen(chosen);
  }

  /** @param {string} name */
  function show(name) {
    shown = name;
    put(label, t("learn.method", { name }));
  }

  return { button, panel, show };
}

/**
 * Resolves once the reader has chosen to know. Each tab asks once.
 * @param {HTMLElement} root
 */
async function warn(root) {
  if (inSession((session) => session.getItem(WARNED))) return;
  await new Promise((resolve) => {
    const backs = h(
      "div",
      { class: "cards", "aria-hidden": "true" },
      Array.from({ length: 5 }, () => card(null)),
    );
    const actions = h(
      "div",
      { class: "actions" },
      h("button", { type: "button", class: "primary", onclick: resolve }, t("learn.warning.enter")),
      h("a", { class: "button", href: address("") }, t("learn.warning.leave")),
    );
    const words = [
      h("h1", {}, t("learn.warning.title")),
      h("p", {}, t("learn.warning.text")),
      h("p", { class: "note" }, t("learn.warning.promise")),
    ];
    put(root, h("main", { class: "page stack spoiler" }, backs, words, actions, languageSwitch()));
  });
  inSession((session) => session.setItem(WARNED, "1"));
}

/**
 * A browser may forbid storage, and then the warning is simply given again.
 * @param {(session: Storage) => unknown} use
 */
function inSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}
