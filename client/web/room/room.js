/** A person's screen in a room. */

import { button, showScreen } from "../controls.js";
import { h, styled } from "../dom.js";
import { fill } from "../phrase.js";
import { openBackstage } from "../sheets/backstage.js";
import { openMenu } from "../sheets/menu.js";
import { SHOW } from "../strings/show.js";
import { cast } from "./cast.js";
import { cue } from "./cue.js";
import { applause, headCount, reactionBar } from "./house.js";
import { live, liveParts, liveText } from "./live.js";
import { patter } from "./patter.js";
import { asides, mainAction, scene, sideActions } from "./scenes.js";

/** @import {Visit} from "../wire/visit.js" */

const DEAL_MS = 2_400;

/**
 * @param {Visit} visit
 * @param {string} name
 */
export function showRoom(visit, name) {
  const main = h(
    "main",
    {},
    cue(visit),
    patter(visit),
    liveParts(visit, h("div", { class: "scene" }), () => [scene(visit)]),
    liveParts(visit, h("div", { class: "asides" }), () => asides(visit)),
    liveParts(visit, h("div", { class: "dock verdict" }), () => mainAction(visit)),
    liveParts(visit, h("div", { class: "actions side verdict" }), () => sideActions(visit)),
  );
  const room = h(
    "div",
    { class: "room" },
    bar(visit, name),
    main,
    h("footer", {}, cast(visit), reactionBar(visit)),
    applause(visit),
  );
  showScreen(fill(SHOW.room, { room: visit.state.room }), markMoment(visit, room));
  followTurns(visit, main);
}

/**
 * Tells the stylesheet what moment of the round it is, and how long a quick call must wait for the deal to end.
 * @param {Visit} visit
 * @param {HTMLElement} screen
 */
export function markMoment(visit, screen) {
  let dealtAt = 0;
  return live(visit, screen, () => {
    const moment = visit.state.explanation ? "explaining" : visit.state.phase;
    if (moment === screen.dataset.moment) return;
    if (moment === "guessing") dealtAt = performance.now() + DEAL_MS;
    if (moment !== "revealed") styled(screen, { dealing: `${Math.max(0, dealtAt - performance.now())}ms` });
    screen.dataset.moment = moment;
  });
}

/** @param {Visit} visit */
export function connectionNote(visit) {
  return liveText(
    visit,
    h("p", { class: "reconnecting", role: "status" }),
    () => !visit.online && SHOW.reconnecting,
  );
}

/**
 * @param {Visit} visit
 * @param {string} name
 */
function bar(visit, name) {
  const doors = liveParts(visit, h("nav"), () => {
    const label = visit.state.you.host ? SHOW.hostPanel : SHOW.backstage;
    return [
      visit.inCrew && [label, () => button(label, () => openBackstage(visit, label), "quiet")],
      ["menu", () => button(SHOW.menu, () => openMenu(visit, name), "quiet")],
    ];
  });
  const where = h("p", {}, h("strong", { class: "room-code" }, visit.state.room), headCount(visit));
  return h("header", { class: "bar" }, where, connectionNote(visit), doors);
}

/**
 * Starts each new scene at the top, and catches the keyboard's focus if it was on something that has gone.
 * @param {Visit} visit
 * @param {HTMLElement} main
 */
function followTurns(visit, main) {
  let last = "";
  live(visit, main, () => {
    const [key] = scene(visit);
    const moment = `${key} ${visit.state.phase} ${visit.guess}`;
    if (moment === last) return;
    if (!last.startsWith(`${key} `)) scrollTo(0, 0);
    last = moment;
    // Parts that were built later are drawn later, so wait for them.
    queueMicrotask(
      () =>
        document.activeElement === document.body && main.querySelector("h1")?.focus({ preventScroll: true }),
    );
  });
}
