/**
 * The page at `perform`, for someone with a real deck and no partner. A friend may see it while they scan, so
 * whatever tells the method is folded away.
 */

import { fan } from "../../cards/card.js";
import { workingStep } from "../../cards/pictures.js";
import { languageSwitch } from "../../i18n/switch.js";
import { phrase, t, wordedField } from "../../i18n/words.js";
import { address } from "../../lib/address.js";
import { h, put } from "../../lib/dom.js";
import { ownConvention, performedMethod, performIn } from "../../lib/last-method.js";
import { getParameter, setParameter } from "../../lib/navigation.js";
import { METHODS, parseRoutine } from "../../routine/routine.js";
import { ask, attempts } from "../../teaching/api.js";
import { field, showScreen } from "../../ui/controls.js";
import { handOver } from "./hand-over.js";
import { rehearsal } from "./rehearsal.js";

/** @import {Routine} from "../../routine/routine.js" */

const BEATS = ["deal", "pocket", "lay", "scan", "name"];

export async function mount() {
  const { problem, attempt } = attempts();
  const parts = h("div", { class: "stack perform-parts" });
  /** @type {HTMLSelectElement} */
  const menu = h("select", { dir: "ltr", onchange: () => choose(menu.value) });
  const unable = h("p", { class: "problem", role: "status" });
  const own = ownConvention();
  const offered = new Set(own ? [...METHODS, own] : METHODS);
  const lesson = h("a", { href: address("learn") }, t("perform.learnFirst"));

  /** @param {string} method */
  function choose(method) {
    performIn(method);
    attempt(() => open(method));
  }

  /** @param {string} wanted */
  async function open(wanted) {
    const routine = parseRoutine(wanted);
    if ("fault" in routine) {
      await open(METHODS[0]);
      return put(unable, phrase("perform.unable", { wanted, method: METHODS[0] }));
    }
    const [crib, { address: reachable }] = await Promise.all([
      ask("crib", { method: wanted }),
      ask("address"),
    ]);
    const { name } = crib;
    setParameter("method", name);
    lesson.href = address(`learn?method=${name}`);
    put(unable);
    put(
      menu,
      [...offered.add(name)].map((each) => h("option", { selected: each === name }, each)),
    );
    put(
      parts,
      part("code", handOver(name, reachable)),
      part("script", script(routine)),
      part("rehearse", rehearsal(routine, name)),
      part("crib", foldedCrib(crib)),
    );
  }

  const header = h(
    "header",
    { class: "stack" },
    fan(["9D", "JC", "4S", "AH", null]),
    h("h1", {}, t("perform.title")),
    h("p", { class: "tagline" }, t("perform.about")),
    h("p", {}, lesson),
    field(t("perform.method"), menu),
    unable,
    problem,
  );
  const home = h("a", { class: "button quiet", href: address("") }, t("entrance.home"));
  const footer = h("footer", { class: "actions" }, home, languageSwitch());
  showScreen(t("perform.title"), h("main", { class: "page perform stack" }, header, parts, footer));
  const wanted = getParameter("method") || performedMethod() || METHODS[0];
  await attempt(() => open(wanted));
}

/**
 * @param {string} name
 * @param {import("../../lib/dom.js").Child} content
 */
function part(name, content) {
  return h("section", { class: `stack perform-${name}` }, h("h2", {}, t(`perform.part.${name}`)), content);
}

/** @param {Routine} routine */
function script({ faceDown }) {
  const beats = BEATS.map((beat) => (faceDown && ["pocket", "lay"].includes(beat) ? `${beat}Chosen` : beat));
  const items = beats.map((beat) =>
    h(
      "li",
      {},
      h("p", { class: "note" }, t(`perform.script.${beat}.do`)),
      h("q", {}, t(`perform.script.${beat}.say`)),
    ),
  );
  return [h("ol", {}, items), h("p", { class: "note" }, t("perform.recover"))];
}

/** @param {import("../../teaching/replies.js").Replies["crib"]} crib */
function foldedCrib({ name, sections }) {
  const rules = sections.map((rule) => [h("h3", {}, wordedField(rule, "heading")), workingStep(rule.step)]);
  const links = h(
    "p",
    { class: "actions" },
    h("a", { class: "button", href: address(`learn?part=crib&method=${name}`) }, t("perform.printCrib")),
    h("a", { class: "button", href: address("why") }, t("perform.why")),
  );
  return h(
    "details",
    {},
    h("summary", {}, t("perform.showCrib")),
    h("div", { class: "stack" }, rules, links),
  );
}
