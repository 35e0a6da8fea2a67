/** The room's members, for the crew: find one by name, give them the deck, and for the host, more. */

import { phrase, t } from "../../i18n/words.js";
import { h, keep, put } from "../../lib/dom.js";
import { live } from "../../show/live.js";
import { button, field, reporting } from "../../ui/controls.js";
import { confirmed } from "../../ui/sheet.js";

/** @import {Listing} from "../../lib/protocol.js" */
/** @import {Visit} from "../../net/visit.js" */

const MOST_SHOWN = 60;
const REFRESH_MS = 200;

/**
 * @param {Visit} visit
 * @param {() => void} done Called once someone has been given the deck.
 */
export function people(visit, done) {
  const search = h("input", {
    type: "search",
    autocomplete: "off",
    dir: "auto",
    maxlength: 200,
    oninput: refreshSoon,
  });
  const list = h("ul", { class: "people" });
  const note = h("p", { class: "note", role: "status" });
  let timer = 0;
  let listedFor = "";

  function refreshSoon() {
    if (!timer) timer = setTimeout(() => reporting(refresh), REFRESH_MS);
  }

  async function refresh() {
    timer = 0;
    if (!visit.can("members") || !list.isConnected) return;
    const { members, total } = await visit.send({ type: "members", query: search.value });
    const shown = (members ?? []).filter((member) => !member.bot).slice(0, MOST_SHOWN);
    const unlisted = shown.length === MOST_SHOWN && (total ?? 0) > MOST_SHOWN;
    const key = (/** @type {Listing} */ member) =>
      JSON.stringify([member, deckCommand(visit, member), mayHandOver(visit), mayLearn(visit, member)]);
    keep(
      list,
      ...shown.map(
        (member) => /** @type {const} */ ([key(member), () => person(visit, member, { done, refresh })]),
      ),
    );
    put(note, unlisted ? t("people.more", { count: total ?? 0 }) : !shown.length && t("people.nobody"));
  }

  const finder = h("div", { class: "stack tight" }, field(t("people.search"), search), list, note);
  const withheld = h("p", { class: "note" }, t("people.withheld"));
  return live(visit, h("div", {}, finder, withheld), () => {
    finder.hidden = !visit.can("members");
    withheld.hidden = !finder.hidden;
    const situation = JSON.stringify([visit.state, visit.house.count, visit.online]);
    if (situation !== listedFor && visit.online) refreshSoon();
    listedFor = situation;
  });
}

/** @param {Visit} visit */
function mayHandOver(visit) {
  return visit.state.you.host && visit.can("make_host");
}

/**
 * Whether this member could be named as the apprentice now.
 * @param {Visit} visit
 * @param {Listing} listing
 */
function mayLearn(visit, { member, role, online }) {
  const { apprentice, host } = visit.state;
  const free = online && role === "audience" && member !== host?.member && member !== apprentice?.member;
  return free && visit.offered("configure", "apprentice");
}

/**
 * The command that would make this member the volunteer now, if any would.
 * @param {Visit} visit
 * @param {Listing} listing
 */
function deckCommand(visit, { member, may_volunteer }) {
  const { round } = visit.state;
  if (!may_volunteer) return null;
  if (visit.can("start")) return /** @type {const} */ ({ type: "start", volunteer: member });
  return visit.can("pass") ? /** @type {const} */ ({ type: "pass", round, volunteer: member }) : null;
}

/**
 * @param {Visit} visit
 * @param {Listing} listing
 * @param {{done: () => void, refresh: () => Promise<void>}} panel
 */
function person(visit, listing, { done, refresh }) {
  const { member, role, online, needed } = listing;
  // The server's name for a stage that gave none is English.
  const name = role === "stage" && listing.name === "Stage" ? t("show.roles.stage") : listing.name;
  const other = member !== visit.welcome.member;
  const deck = deckCommand(visit, listing);
  const left = role === "left";

  /** @param {"kick" | "make_host"} type */
  async function act(type) {
    const warning = type === "kick" ? needed && "people.endsRound" : !online && "people.offlineHost";
    const question = left ? "people.questions.erase" : `people.questions.${type}`;
    if (!(await confirmed(question, { name }, [warning && phrase(warning, { name })]))) return;
    await visit.send({ type, member });
    if (type === "kick") await refresh();
  }

  return h(
    "li",
    {},
    h(
      "p",
      {},
      h("bdi", {}, name),
      " ",
      h(
        "small",
        {},
        left ? t("people.left") : online ? t(`show.roles.${role}`) : t(`show.offlineRoles.${role}`),
      ),
    ),
    h(
      "div",
      { role: "group", "aria-label": name },
      mayLearn(visit, listing) &&
        button(
          t("people.makeApprentice"),
          () => visit.send({ type: "configure", apprentice: member }).then(done),
          "quiet",
        ),
      deck && button(t(`people.deck.${deck.type}`), () => visit.send(deck).then(done), "quiet"),
      other &&
        !left &&
        role !== "stage" &&
        mayHandOver(visit) &&
        button(t("people.makeHost"), () => act("make_host"), "quiet"),
      other &&
        visit.can("kick") &&
        button(t(left ? "people.erase" : "people.kick"), () => act("kick"), "quiet danger"),
    ),
  );
}
