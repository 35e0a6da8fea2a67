/** The front page, and the two forms that make a room. */

import { t } from "../i18n/words.js";
import { address, moveTo, roomAddress, roomCode } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { button, choice, field, form, problem, problemIn, reporting } from "../ui/controls.js";
import { enter } from "./door.js";
import { showFoyer } from "./foyer.js";
import { nameBox, openInvitation, seatsOnOffer } from "./invitation.js";
import { methodOffer } from "./method-offer.js";
import { loadCueSheet, loadSolo } from "./prompts.js";

/** @import {Create} from "../lib/protocol.js" */
/** @import {Visit} from "../net/visit.js" */

const SHOW_FOR_ONE = /** @type {const} */ (["opener", "choice", "crack", "secret", "finale"]);

export function showFront() {
  const delay = problem();
  const foyer = showFoyer(
    t("entrance.product"),
    h("p", { class: "tagline" }, t("entrance.tagline")),
    button(t("entrance.tryIt"), () => tryIt(delay), "primary"),
    delay,
    formLink(t("entrance.host"), "?host", showHostForm, "button"),
    joinForm(),
    h(
      "nav",
      { class: "actions" },
      h("a", { class: "button quiet", href: address("learn") }, t("entrance.learn")),
      h("a", { class: "button quiet", href: address("perform") }, t("entrance.perform")),
      formLink(t("entrance.pairs"), "?pairs", () => showPairsForm(null), "button quiet"),
    ),
    seatsOnOffer(),
  );
  foyer.classList.add("front");
}

export function showHostForm() {
  const roles = /** @type {const} */ (["magician", "assistant", "audience"]);
  const radios = roles.map((role, place) =>
    h("input", { type: "radio", name: "role", value: role, checked: !place }),
  );
  const parts = h(
    "fieldset",
    {},
    h("legend", {}, t("entrance.yourPart")),
    roles.map((role, place) => choice(radios[place], `entrance.parts.${role}`)),
  );
  const method = methodOffer();
  const chosen = () => ({ role: roles[radios.findIndex((radio) => radio.checked)], method: method.chosen() });
  showFoyer(t("entrance.host"), createForm(chosen, [parts, method.element], offerProgrammes), homeLink());
}

/** @param {string | null} asked The method in the page's address. */
export function showPairsForm(asked) {
  const method = methodOffer(asked);
  const practice = createForm(
    () => ({ role: "magician", bots: ["volunteer"], method: method.chosen() }),
    method.element,
  );
  showFoyer(t("entrance.pairs"), h("p", {}, t("entrance.pairsAbout")), practice, homeLink());
}

/** @param {Element} delay */
async function tryIt(delay) {
  const name = t("entrance.visitor");
  // It comes while the socket opens. Should it fail to, the room says so.
  loadSolo().catch(() => {});
  await enter(
    { type: "create", name, role: "audience", bots: ["magician", "assistant"], programme: SHOW_FOR_ONE },
    name,
    delay,
    { solo: true, prepare: goToFirstRound },
  );
}

/**
 * The front page has been the doors and the title.
 * @param {Visit} visit
 */
async function goToFirstRound(visit) {
  for (const scene of ["doors", "title"]) {
    const { show } = visit.state;
    if (show?.scene === scene) await visit.send({ type: "next", step: show.step });
  }
}

/** @param {Visit} visit */
function offerProgrammes(visit) {
  reporting(async () => (await loadCueSheet()).openProgrammes(visit));
}

/**
 * @param {() => Pick<Create, "role" | "bots" | "method">} casting
 * @param {import("../lib/dom.js").Child} [questions]
 * @param {(visit: Visit) => void} [opened]
 */
function createForm(casting, questions, opened) {
  const name = nameBox();
  const open = h("button", { class: "primary" }, t("entrance.open"));
  return form(
    (trouble) =>
      enter({ type: "create", name: name.value, ...casting() }, name.value.trim(), trouble).then(opened),
    field(t("entrance.name"), name),
    questions,
    open,
  );
}

function joinForm() {
  const code = h("input", {
    class: "code-box",
    "aria-label": t("entrance.code"),
    placeholder: t("entrance.code"),
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  return form(
    (trouble) => join(roomCode(code.value), trouble),
    h("div", { class: "inline" }, code, h("button", {}, t("entrance.join"))),
  );
}

/**
 * @param {string} room
 * @param {Element} trouble
 */
function join(room, trouble) {
  if (!room) return problemIn(trouble, t("entrance.noCode"));
  moveTo(roomAddress(room), "push");
  openInvitation(room);
}

/**
 * A link that a plain click follows without asking the server for the page again.
 * @param {string} label
 * @param {string} path
 * @param {() => void} show
 * @param {string} look
 */
function formLink(label, path, show, look) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    moveTo(address(path), "push");
    show();
  };
  return h("a", { class: look, href: address(path), onclick }, label);
}

function homeLink() {
  return h("a", { class: "button quiet", href: address("") }, t("entrance.home"));
}
