/** The front page, and the forms that make a room. */

import { t } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { Drafts } from "../../lib/drafts.js";
import { findLink, pathOf } from "../../lib/links.js";
import { formAsked, moveTo, pageAddress } from "../../lib/navigation.js";
import { button, choice, field, form, problem, problemIn } from "../../ui/controls.js";
import { homeLink, showFoyer, storageWarning } from "./foyer.js";
import { carryOnOpening, openRoom } from "./hosting.js";
import { latestSeat, nameBox, openInvitation } from "./invitation.js";
import { withSecret } from "./keys.js";
import { methodOffer } from "./method-offer.js";

/** @import {Create} from "../../lib/protocol.js" */

export async function mount() {
  if (await carryOnOpening()) return;
  const forms = {
    host: showHostForm,
    pairs: showPairsForm,
    friends: showFriendsForm,
    puzzle: showPuzzleWarning,
  };
  (Object.entries(forms).find(([name]) => name === formAsked())?.[1] ?? showFront)();
}

function showFront() {
  const delay = problem();
  const foyer = showFoyer(
    t("entrance.product"),
    h("p", { class: "tagline" }, t("entrance.tagline")),
    formLink(t("entrance.friends.label"), "?friends", showFriendsForm, "button primary"),
    h(
      "div",
      { class: "ways" },
      button(t("entrance.tryIt"), () => showForOne("demo", delay)),
      formLink(t("entrance.host"), "?host", showHostForm, "button"),
    ),
    delay,
    joinForm(),
    latestSeat(),
    h(
      "nav",
      { class: "actions" },
      h("a", { class: "button quiet", href: pageAddress("learn") }, t("entrance.learn")),
      h("a", { class: "button quiet", href: pageAddress("perform") }, t("entrance.perform")),
      formLink(t("entrance.pairs"), "?pairs", showPairsForm, "button quiet"),
      formLink(t("entrance.puzzle.label"), "?puzzle", showPuzzleWarning, "button quiet"),
    ),
    storageWarning(),
  );
  foyer.classList.add("front");
}

function showHostForm() {
  const roles = /** @type {const} */ (["magician", "assistant", "audience"]);
  const drafts = new Drafts("hosting", location.search);
  const checked = drafts.get("role") ?? roles[0];
  const radios = roles.map((role) =>
    h("input", {
      type: "radio",
      name: "role",
      value: role,
      checked: role === checked,
      onchange: () => drafts.set("role", role),
    }),
  );
  const parts = h(
    "fieldset",
    {},
    h("legend", {}, t("entrance.yourPart")),
    roles.map((role, place) => choice(radios[place], `entrance.parts.${role}`)),
  );
  const method = methodOffer();
  const chosen = () => ({ role: roles[radios.findIndex((radio) => radio.checked)], method: method.chosen() });
  showFoyer(t("entrance.host"), createForm(chosen, [parts, method.element]), homeLink());
}

function showPairsForm() {
  const method = methodOffer();
  const practice = createForm(
    () => ({ role: "magician", bots: ["volunteer"], method: method.chosen() }),
    method.element,
  );
  showFoyer(t("entrance.pairs"), h("p", {}, t("entrance.pairsAbout")), practice, homeLink());
}

function showFriendsForm() {
  const about = h("p", {}, t("entrance.friends.about"));
  const asAssistant = createForm(() => ({ role: "assistant" }));
  showFoyer(t("entrance.friends.label"), about, asAssistant, homeLink());
}

function showPuzzleWarning() {
  const delay = problem();
  showFoyer(
    t("entrance.puzzle.title"),
    h("p", {}, t("entrance.puzzle.about")),
    button(t("entrance.puzzle.yes"), () => showForOne("puzzle", delay), "primary"),
    delay,
    homeLink(),
  );
}

/**
 * @param {"demo" | "puzzle"} programme
 * @param {Element} delay
 */
function showForOne(programme, delay) {
  const bots = /** @type {const} */ (["magician", "assistant"]);
  const name = t("entrance.visitor");
  return openRoom({ type: "create", name, role: "audience", bots, programme }, delay);
}

/**
 * @param {() => Pick<Create, "role" | "bots" | "method">} casting
 * @param {import("../../lib/dom.js").Child} [questions]
 */
function createForm(casting, questions) {
  const name = nameBox();
  const open = h("button", { class: "primary" }, t("entrance.open"));
  return form(
    (trouble) => openRoom({ type: "create", name: name.value, ...casting() }, trouble),
    field(t("entrance.name"), name),
    questions,
    open,
    storageWarning(),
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
  new Drafts("code", "").typed("code", code);
  return form(
    (trouble) => join(code.value, trouble),
    h("div", { class: "inline" }, code, h("button", {}, t("entrance.join"))),
  );
}

/**
 * @param {string} typed
 * @param {Element} trouble
 */
function join(typed, trouble) {
  const found = findLink(typed);
  if (!found) return problemIn(trouble, t("entrance.noCode"));
  const link = withSecret(found);
  // It stays until it has led to a seat, so that a slip can be corrected. A pasted key does not.
  new Drafts("code", "").set("code", link.room);
  // A stage is drawn, and a language chosen, only as the page loads.
  if (link.stage || link.query.lang) return location.assign(pageAddress(pathOf(link)));
  moveTo(pathOf(link), "push");
  return openInvitation(link);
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
    moveTo(path, "push");
    show();
  };
  return h("a", { class: look, href: pageAddress(path), onclick }, label);
}
