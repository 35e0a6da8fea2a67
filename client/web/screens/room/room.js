/** A person's screen in a room. */

import { t } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { keepAwake } from "../../lib/wake-lock.js";
import { Refusal } from "../../net/refusal.js";
import { cast } from "../../show/cast.js";
import { countdown } from "../../show/countdown.js";
import { cue } from "../../show/cue.js";
import { applause, headCount, reactionBar } from "../../show/house.js";
import { live, liveParts } from "../../show/live.js";
import { connectionNote, markMoment } from "../../show/moment.js";
import { receiptAlarm } from "../../show/receipt-alarm.js";
import { button, showScreen } from "../../ui/controls.js";
import { bringIntoSight } from "../../ui/focus.js";
import { loadPart } from "../../ui/parts.js";
import { closeSheets } from "../../ui/sheet.js";
import { claims } from "./claims.js";
import { methodLine } from "./coaching.js";
import { guideOffer } from "./guiding.js";
import { notices } from "./notices.js";
import { openMenu } from "./panels/menu.js";
import { partnerOffers } from "./partners.js";
import { patter } from "./patter.js";
import { asides, cribBeside, mainAction, scene, sideActions, taskOf, wantsAttention } from "./scenes.js";
import { forFun } from "./standing.js";

/** @import {Visit} from "../../net/visit.js" */

const BUZZ_MS = [90, 70, 90];

/**
 * @param {Visit} visit
 * @param {string} name
 * @param {Element} prompts The crew's way to run a programme.
 */
export function showRoom(visit, name, prompts) {
  const main = h(
    "main",
    {},
    notices(visit),
    claims(visit),
    partnerOffers(visit),
    cue(visit),
    liveParts(visit, h("div", { class: "terms" }), () => [countdown(visit), forFun(visit.state)]),
    guideOffer(visit),
    patter(visit),
    liveParts(visit, h("div", { class: "beside" }), () => cribBeside(visit)),
    liveParts(visit, h("div", { class: "scene" }), () => [scene(visit, name)]),
    liveParts(visit, h("div", { class: "asides" }), () => asides(visit)),
    liveParts(visit, h("div", { class: "dock verdict" }), () => mainAction(visit, name)),
    liveParts(visit, h("div", { class: "actions side verdict" }), () => sideActions(visit)),
    prompts,
  );
  const room = h(
    "div",
    { class: "room" },
    bar(visit, name),
    receiptAlarm(visit),
    main,
    h("footer", {}, cast(visit), reactionBar(visit)),
    applause(visit),
  );
  showScreen(t("show.room", { room: visit.state.room }), markMoment(visit, room));
  keepAwake(room);
  followTurns(visit, room, name);
  buzzOnTurns(visit, room, name);
}

/**
 * @param {Visit} visit
 * @param {string} name
 */
function bar(visit, name) {
  const doors = liveParts(visit, h("nav"), () => {
    const label = visit.state.you.host ? t("show.hostPanel") : t("show.backstage");
    return [
      visit.inCrew && !visit.demo && [label, () => button(label, () => goBackstage(visit, label), "quiet")],
      ["menu", () => button(t("show.menu"), () => openMenu(visit, name), "quiet")],
    ];
  });
  const where = h(
    "p",
    {},
    h("strong", { class: "room-code", dir: "ltr", translate: "no" }, visit.state.room),
    headCount(visit),
    methodLine(visit),
  );
  return h("header", { class: "bar" }, where, connectionNote(visit), doors);
}

/**
 * Most people never open the panel, so it is no part of a first visit.
 * @param {Visit} visit
 * @param {string} title
 */
async function goBackstage(visit, title) {
  if (!visit.online) throw new Refusal("offline");
  (await loadPart("backstage", import("../host/backstage.js"))).openBackstage(visit, title);
}

/**
 * Starts each new scene at the top, and catches the keyboard's focus if it was on something that has gone.
 * @param {Visit} visit
 * @param {HTMLElement} room
 * @param {string} name
 */
function followTurns(visit, room, name) {
  let last = "";
  live(visit, room, () => {
    const [key] = scene(visit, name);
    room.dataset.scene = key.split(" ")[0];
    room.classList.toggle("guiding", key.startsWith("guided "));
    for (const aside of ["notes", "turn-to-come"])
      room.classList.toggle(`with-${aside}`, !!room.querySelector(`.asides > .${aside}`));
    room.classList.toggle("with-crib", !!room.querySelector(".beside > *"));
    const task = taskOf(visit, key);
    if (task) room.dataset.task = task;
    else delete room.dataset.task;
    const moment = `${key} ${visit.state.phase} ${visit.guess} ${visit.state.you.owes}`;
    if (moment === last) return;
    if (!last.startsWith(`${key} `)) {
      scrollTo(0, 0);
      if (visit.ownTurn && wantsAttention(key)) requestAnimationFrame(() => showFirstCard(room));
      // A host who is busy in their panel would rather miss a guess.
      if (wantsAttention(key) && (visit.ownTurn || !visit.inCrew)) closeSheets();
    }
    last = moment;
    // Parts that were built later are drawn later, so wait for them.
    queueMicrotask(
      () =>
        document.activeElement === document.body && room.querySelector("h1")?.focus({ preventScroll: true }),
    );
  });
}

/**
 * On a zoomed page the words above a turn's cards can fill the screen.
 * @param {HTMLElement} room
 */
function showFirstCard(room) {
  const card = room.querySelector(".scene button.card");
  if (card) bringIntoSight(card);
}

/**
 * Buzzes once for each turn, on a phone that can. A browser refuses until the page has been touched.
 * @param {Visit} visit
 * @param {HTMLElement} room
 * @param {string} name
 */
function buzzOnTurns(visit, room, name) {
  let last = "";
  live(visit, room, () => {
    const [key] = scene(visit, name);
    const turn = wantsAttention(key) ? key : visit.ownTurn === "reveal" ? "reveal" : "";
    if (turn && turn !== last && navigator.userActivation?.hasBeenActive !== false)
      navigator.vibrate?.(BUZZ_MS);
    last = turn;
  });
}
