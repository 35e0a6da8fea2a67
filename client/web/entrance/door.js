/** The way from an entry to a room's screen, and out to a notice when the seat is gone. */

import { roomAddress } from "../address.js";
import { problemIn } from "../controls.js";
import { loadStyles } from "../dom.js";
import { ENTRANCE } from "../strings/entrance.js";
import { Refusal } from "../wire/connection.js";
import { Visit } from "../wire/visit.js";
import { showNotice, showWaiting } from "./notice.js";
import { forgetSeat, holdSeat, releaseSeat } from "./seats.js";

/** @import {Entry} from "../wire/connection.js" */
/** @import {SavedSeat} from "./seats.js" */

/** @type {Promise<[typeof import("../room/room.js"), typeof import("../room/stage.js"), ...unknown[]]> | undefined} */
let theatre;

/** Fetches the room's screens, once. The entrance does not wait for them, but asks while a name is typed. */
export function loadTheatre() {
  const styles = (/** @type {string} */ name) => loadStyles(new URL(`../css/${name}.css`, import.meta.url));
  theatre ??= Promise.all([
    import("../room/room.js"),
    import("../room/stage.js"),
    styles("table"),
    styles("room"),
    styles("sheets"),
    styles("stage"),
  ]);
  return theatre;
}

/**
 * Enters a room and shows it. Rejects with the `Refusal` if turned away.
 * @param {Entry} entry
 * @param {string} name Empty for a stage.
 * @param {Element} waiting Where to say so if the server cannot be reached.
 */
export async function enter(entry, name, waiting) {
  const [{ showRoom }, { showStage }] = await loadTheatre();
  const visit = await Visit.enter(entry, () => problemIn(waiting, ENTRANCE.unreachable));
  const seat = { room: visit.welcome.room, name, token: visit.welcome.token };
  const stage = visit.state.you.role === "stage";
  holdSeat(seat);
  moveTo(roomAddress(seat.room) + (stage ? "/stage" : ""), entry.type === "create");
  visit.onEnd = (refusal) => leave(seat, refusal);
  if (stage) showStage(visit);
  else showRoom(visit, name);
  return visit;
}

/**
 * Goes back to a saved seat, or says why it is gone.
 * @param {SavedSeat} seat
 */
export function resume(seat) {
  return enterUnasked({ type: "resume", token: seat.token }, seat);
}

/** @param {string} room */
export function enterAsStage(room) {
  return enterUnasked({ type: "join", room, role: "stage" }, { room, name: "", token: "" });
}

/**
 * @param {Entry} entry
 * @param {SavedSeat} seat
 */
async function enterUnasked(entry, seat) {
  try {
    await enter(entry, seat.name, showWaiting());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    leave(seat, error);
  }
}

/**
 * @param {SavedSeat} seat
 * @param {Refusal} refusal
 */
function leave(seat, refusal) {
  if (refusal.code === "replaced") releaseSeat(seat);
  else forgetSeat(seat);
  showNotice(refusal, seat.room, () => resume(seat));
}

/**
 * @param {string} url
 * @param {boolean} newRoom Whether Back should lead to the page that made it.
 */
function moveTo(url, newRoom) {
  if (newRoom) history.pushState(null, "", url);
  else history.replaceState(null, "", url);
  window.onpopstate = () => location.reload();
}
