/** The pages at `why`, which explains the trick one picture at a time, and at `worksheet`. */

import { languageSwitch } from "../../i18n/switch.js";
import { has, t, worded } from "../../i18n/words.js";
import { address } from "../../lib/address.js";
import { h } from "../../lib/dom.js";
import { showScreen } from "../../ui/controls.js";
import { pigeonholes, shorterWay, sixOrders, tooFewOrders, wholeTrick } from "./classic-steps.js";
import { anyHand, limit, reached } from "./largest-steps.js";
import { showWorksheet } from "./worksheet.js";

/** Each step's picture, by the name of its words. */
const STEPS = {
  puzzle: tooFewOrders,
  suits: pigeonholes,
  clock: shorterWay,
  orders: sixOrders,
  together: wholeTrick,
  limit,
  reached,
  any: anyHand,
};
/** These end on the very sentences with which the `secret` act ends. */
const REASONS = ["suits", "clock", "orders"];

/** @param {"why" | "worksheet"} page */
export function mount(page) {
  if (page === "worksheet") return showWorksheet();
  const header = h(
    "header",
    { class: "stack" },
    h("h1", {}, t("why.title")),
    h("p", { class: "tagline" }, t("why.about")),
    h("p", { class: "note" }, t("why.spoiler")),
  );
  const link = (/** @type {string} */ path, /** @type {string} */ label) =>
    h("a", { class: "button", href: address(path) }, label);
  const footer = h(
    "footer",
    { class: "stack" },
    h(
      "nav",
      { class: "actions" },
      link("learn", t("entrance.learn")),
      link("perform", t("entrance.perform")),
      link("worksheet", t("why.worksheet")),
      link("", t("entrance.home")),
    ),
    languageSwitch(),
  );
  showScreen(
    t("why.title"),
    h("main", { class: "page why stack" }, header, Object.entries(STEPS).map(step), footer),
  );
}

/**
 * @param {[string, () => Element[]]} named
 * @param {number} at
 */
function step([name, toy], at) {
  const paragraphs = ["first", "second", "third"].filter((part) => has(`why.steps.${name}.${part}`));
  const moral = REASONS.includes(name)
    ? worded({ key: `trick.classic.reason.${name}` }, "")
    : t(`why.morals.${name}`);
  return h(
    "section",
    { class: "why-step stack", "aria-labelledby": name },
    h(
      "div",
      { class: "stack" },
      h("h2", { id: name }, h("span", { "aria-hidden": "true" }, at + 1), t(`why.steps.${name}.heading`)),
      paragraphs.map((part) => h("p", {}, t(`why.steps.${name}.${part}`))),
      h("p", { class: "why-try" }, t(`why.steps.${name}.try`)),
    ),
    h("div", { class: "felt stack" }, toy()),
    h("p", { class: "why-moral" }, moral),
  );
}
