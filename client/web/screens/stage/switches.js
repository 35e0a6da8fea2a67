/** The stage's switches. Once the show is on, they are seen only while someone reaches for them. */

import { languageSwitch } from "../../i18n/switch.js";
import { t } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { prefer, preferences } from "../../lib/preferences.js";
import { recall, store } from "../../lib/storage.js";
import { toggle } from "../../ui/controls.js";
import { Soundtrack } from "./soundtrack.js";

/** @import {Visit} from "../../net/visit.js" */

const AWAKE_MS = 4_000;

/**
 * @param {Visit} visit
 * @param {HTMLElement} stage
 * @param {HTMLElement} secondLanguage Its switch.
 */
export function switches(visit, stage, secondLanguage) {
  const soundtrack = new Soundtrack(visit, stage);
  const advice = h("p", { class: "advice", role: "status" });
  /** @param {boolean} on */
  const sound = (on) => {
    soundtrack.turn(on);
    store("sessionStorage", "sound", on || null);
    advice.textContent = on ? t("stage.shareSound") : "";
  };
  if (recall("sessionStorage", "sound"))
    soundtrack.restore((muted) => {
      advice.textContent = muted ? t("stage.wakeSound") : "";
    });
  /** @param {boolean} on */
  const hide = (on) => {
    prefer("hideCode", on);
    visit.changed();
  };
  const element = h(
    "div",
    { class: "switches" },
    h("div", { class: "languages" }, languageSwitch(), secondLanguage),
    h(
      "div",
      { class: "toggles" },
      advice,
      toggle("stage.sound", () => ({ on: soundtrack.on }), sound).element,
      toggle("stage.hide", () => ({ on: preferences.hideCode }), hide).element,
    ),
  );
  let timer = 0;
  const wake = () => {
    element.classList.add("awake");
    clearTimeout(timer);
    timer = window.setTimeout(() => element.classList.remove("awake"), AWAKE_MS);
  };
  for (const event of ["pointermove", "pointerdown"]) stage.addEventListener(event, wake);
  // A clicker's keys must not bring them up on the shared screen.
  stage.addEventListener("keyup", ({ key }) => {
    if (key !== "Tab") return;
    wake();
    element.classList.add("by-keyboard");
  });
  stage.addEventListener("pointerdown", () => element.classList.remove("by-keyboard"));
  wake();
  return element;
}
