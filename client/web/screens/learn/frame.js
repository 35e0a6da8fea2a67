/** What the learning pages share: the way between them, and the choice of method. */

import { languageSwitch } from "../../i18n/switch.js";
import { t } from "../../i18n/words.js";
import { address } from "../../lib/address.js";
import { h, put } from "../../lib/dom.js";
import { noteViewed, viewedMethod } from "../../lib/last-method.js";
import { getParameter, setParameter } from "../../lib/navigation.js";
import { ask, attempts } from "../../teaching/api.js";
import { methodPicker } from "../../teaching/method-picker.js";
import { dialog } from "../../ui/dialog.js";
import { performingLine } from "./performing.js";
import { warnOfSpoilers } from "./spoiler.js";

/** @import {Method} from "../../teaching/replies.js" */
/** @typedef {"lesson" | "crib" | "drills" | "perform" | "sound-check"} Part */

/** @type {Record<Part, string>} */
const PATHS = {
  lesson: "learn",
  crib: "learn?part=crib",
  drills: "practice",
  perform: "practice?part=perform",
  "sound-check": "practice?part=sound-check",
};
/** The beginner's way, in order, and the crib. The sound check is linked from where partners would want it. */
const TABS = /** @type {const} */ (["lesson", "drills", "perform", "crib"]);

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

/**
 * Shows a part behind the spoiler warning, and builds it anew whenever the method changes.
 * @param {HTMLElement} root
 * @param {Part} part
 * @param {(method: Method) => Element} build
 */
export async function mountPart(root, part, build) {
  document.title = t("learn.title", { part: t(`learn.parts.${part}`) });
  await warnOfSpoilers(root);
  document.documentElement.dataset.part = part;
  const { problem, attempt } = attempts();
  const nav = h("nav", { "aria-label": t("learn.sections") });
  const main = h("main");
  const chooser = methodChooser(open);

  /** @param {string | undefined} name */
  function open(name) {
    return attempt(async () => {
      const method = await ask("method", { method: name });
      setParameter("method", method.name);
      noteViewed(method.name);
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
      h("header", { class: "stack" }, top, chooser.panel, nav, problem),
      main,
      languageSwitch(),
    ),
  );
  // Back can bring the page out of memory, from before a change of method.
  addEventListener("pageshow", ({ persisted }) => persisted && open(getParameter("method")));
  await open(getParameter("method") ?? viewedMethod());
}

/**
 * @param {Part} current
 * @param {string} method
 */
function links(current, method) {
  return TABS.map((part) =>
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
  const performing = h("div");
  let adopted = false;

  button.addEventListener("click", () => {
    chosen = shown;
    adopted = false;
    offer();
    const picker = methodPicker({ value: shown, onChange: choose, browsing: true });
    const onclick = async () => (await picker.settled()) && panel.close();
    const done = h("button", { type: "button", class: "primary", onclick }, t("learn.done"));
    put(panel, h("div", { class: "learn-top" }, h("h2", {}, t("method.legend")), done), performing, picker);
    panel.showModal();
  });
  panel.addEventListener("close", apply);

  /** @param {string} method */
  function choose(method) {
    chosen = method;
    offer();
    // The server's word on the last change may arrive after the picker has closed.
    if (!panel.open) apply();
  }

  function offer() {
    const onChange = () => {
      adopted = true;
    };
    put(performing, chosen && performingLine(chosen, onChange));
  }

  function apply() {
    if (shown === undefined || chosen !== shown || adopted) onChosen(chosen);
  }

  /** @param {string} name */
  function show(name) {
    shown = name;
    put(label, t("learn.method", { name }));
  }

  return { button, panel, show };
}
