/** The screen to share. It is sent nothing of the hand that the magician may not see. */

import { t } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { keepAwake } from "../../lib/wake-lock.js";
import { cast } from "../../show/cast.js";
import { clickerChannel, onClicker } from "../../show/clicker.js";
import { cue } from "../../show/cue.js";
import { applause, headCount } from "../../show/house.js";
import { liveParts } from "../../show/live.js";
import { connectionNote, markMoment, momentOf } from "../../show/moment.js";
import { isPublic } from "../../show/names.js";
import { receiptAlarm } from "../../show/receipt-alarm.js";
import { actLine } from "../../show/title.js";
import { showScreen } from "../../ui/controls.js";
import { beats } from "./beats.js";
import { latecomers } from "./doors.js";
import { fitWords } from "./fit.js";
import { lampRow } from "./lamps.js";
import { atTheDoors, scene } from "./scenes.js";
import { secondLanguage } from "./second-language.js";
import { switches } from "./switches.js";

/** @import {Keyed} from "../../lib/dom.js" */
/** @import {State} from "../../lib/protocol.js" */
/** @import {Visit} from "../../net/visit.js" */

/** @param {Visit} visit */
export function showStage(visit) {
  const heading = cue(visit);
  const second = secondLanguage(visit);
  heading.firstElementChild?.after(second.line);
  const main = h(
    "main",
    {},
    heading,
    liveParts(visit, h("div", { class: "scene" }), () => [scene(visit)]),
    liveParts(visit, h("div"), () => [inCorner(visit)]),
  );
  const count = liveParts(visit, h("div", { class: "count" }), () => [
    !atTheDoors(visit.state) && ["count", () => headCount(visit)],
  ]);
  const footer = h(
    "footer",
    {},
    liveParts(visit, h("div"), () => [progress(visit.state)]),
    cast(visit),
    count,
  );
  const stage = h(
    "div",
    { class: "stage" },
    connectionNote(visit),
    receiptAlarm(visit),
    main,
    footer,
    applause(visit),
  );
  main.append(beats(visit, stage));
  footer.append(switches(visit, stage, second.menu));
  showScreen(t("show.roles.stage"), markMoment(visit, stage));
  keepAwake(stage);
  fitWords(main, footer);
  const channel = clickerChannel(visit.state.room);
  onClicker(stage, (way) => () => channel?.postMessage(way));
}

/**
 * Between rounds the code stays in sight, until there is nothing left to come for.
 * @param {Visit} visit
 * @returns {Keyed | false}
 */
function inCorner(visit) {
  const { state } = visit;
  const wanted = visit.betweenRounds && !atTheDoors(state) && momentOf(state) !== "curtain";
  return wanted && !isPublic(state) && ["code", () => latecomers(visit)];
}

/**
 * How far the evening has got: a lamp for each act, or with no programme the round's number.
 * @param {State} state
 * @returns {Keyed}
 */
function progress({ show, round, phase, title }) {
  const running = show && show.scene !== "doors" && show.scene !== "curtain";
  const numbered = !show && phase !== "lobby" && t("stage.round", { round });
  const words = title || (running ? actLine(show.playing, "name") : numbered) || t("entrance.product");
  const lamps = running ? show.acts.map((_, act) => act <= show.act) : [];
  return [
    `${words} ${lamps}`,
    () => h("div", { class: "marquee" }, h("p", {}, title ? h("bdi", {}, title) : words), lampRow(lamps)),
  ];
}
