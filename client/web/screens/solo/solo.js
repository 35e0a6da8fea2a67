/**
 * The page at `solo`: a friend's phone as the magician. It asks nothing of the network once it is drawn, and
 * neither its words nor any link tells how the trick is done.
 */

import { fan } from "../../cards/card.js";
import { languageSwitch } from "../../i18n/switch.js";
import { phrase, t } from "../../i18n/words.js";
import { h, put } from "../../lib/dom.js";
import { getParameter } from "../../lib/navigation.js";
import { keepAwake } from "../../lib/wake-lock.js";
import { fifthCard, METHODS, parseRoutine } from "../../routine/routine.js";
import { catchBack, closeOnBack } from "../../ui/back-button.js";
import { button, showScreen } from "../../ui/controls.js";
import { keepForOffline } from "./offline.js";
import { reveal } from "./reveal.js";
import { rowEntry } from "./row-entry.js";

/** @import {Routine} from "../../routine/routine.js" */

export function mount() {
  const routine = parseRoutine(getParameter("method")?.trim() || METHODS[0]);
  if (!("fault" in routine)) return perform(routine);
  const cause = phrase(`phone.fault.${routine.fault}`, { text: routine.text, methods: METHODS });
  const words = [
    h("h1", {}, t("phone.badLink")),
    h("p", { role: "alert" }, cause),
    h("p", {}, t("phone.askAgain")),
  ];
  showScreen(t("phone.title"), h("main", { class: "foyer stack" }, fan(Array(5).fill(null)), words));
}

/** @param {Routine} routine */
function perform(routine) {
  const heading = h("h1", { tabindex: -1 }, t("phone.ask"));
  const aside = h("p", { class: "phone-aside", role: "alert" });
  const name = button(t("phone.name"), nameTheCard, "primary");
  const dock = h("div", { class: "phone-dock stack" }, aside, name);
  const entry = rowEntry(routine.faceDown, (row) => {
    name.disabled = !row;
    dock.classList.toggle("waiting", !row);
    put(aside);
  });
  const asking = h(
    "main",
    { class: "phone stack" },
    h("header", {}, heading, h("p", { class: "note" }, t("phone.offline"))),
    entry.element,
    dock,
    h("p", { class: "note" }, t("phone.slip")),
    whileOnline(languageSwitch()),
  );

  /** @param {string} [line] */
  function ask(line) {
    showScreen(t("phone.title"), asking);
    window.scrollTo(0, 0);
    heading.focus({ preventScroll: true });
    put(aside, line);
  }

  function nameTheCard() {
    const row = entry.read();
    const hidden = row && fifthCard(routine, row);
    if (!row || !hidden) return put(aside, t("phone.cloudy"));
    const again = () => {
      entry.clear();
      ask();
    };
    catchBack();
    reveal(row, hidden, { again, missed: () => ask(t("phone.missed")) });
  }

  // Back from the reveal stays on the page, which in airplane mode may not open again.
  closeOnBack(() => (asking.isConnected ? [] : [{ close: ask }]));
  document.documentElement.classList.add("no-pulling");
  keepAwake(document.body);
  ask();
  keepForOffline();
}

/**
 * For a control that needs the network: another language's words have to be fetched.
 * @param {HTMLElement} control
 */
function whileOnline(control) {
  const update = () => control.toggleAttribute("hidden", !navigator.onLine);
  for (const change of ["online", "offline"]) window.addEventListener(change, update);
  update();
  return control;
}
